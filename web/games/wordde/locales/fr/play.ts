export default {
  "assist.label": "Assistant",
  "assist.off": "Non",
  "assist.hints": "Aides",
  "assist.facts": "Faits",
  "assist.odds": "Chances",
  "assist.hint.off": "À vous de tout déduire.",
  "assist.hint.hints": "Chacun peut demander une aide. Elle dit où regarder, et donne l’étape si tu insistes.",
  "assist.hint.facts":
    "Chaque grille montre ce que prouvent les indices et pourquoi, et chacun peut se faire suggérer un mot.",
  "assist.hint.odds": "Les faits et les suggestions, plus la probabilité exacte de chaque autre lettre.",
  "teams.label": "Jouer en équipes",
  "teams.hint": "De trois à cinq équipes, chacune avec une main et une grille. Chacun peut jouer pour son équipe.",
  "ban.label": "Un indice joué est interdit",
  "ban.table": "À tous",
  "ban.own": "À son auteur",
  "ban.hint.table": `
    Dès que quelqu’un a joué <verbatim>CHIEN</verbatim>, personne ne peut rejouer ces lettres, même avec
    <verbatim>NICHE</verbatim>.
  `,
  "ban.hint.own": "Tu ne peux pas rejouer tes propres groupes de lettres, mais tu peux emprunter ceux des autres.",
  "round": "Manche {round}",
  "status.hand": "Tes agents",
  "status.team": "Toi : {who}",
  "status.hand_spoken": "Tes agents : {letters}",
  "status.spares": "Réserves",
  "status.spares_spoken": "Réserves dévoilées, {count} sur {total} : {letters}",
  "status.round": "{round, plural, =0 {Ouverture} other {Manche # sur {rounds}}}",
  "status.hint": "Aide",
  "offer.text": "<b>Première mission ?</b> Cinq courtes leçons t’apprennent à démasquer une taupe.",
  "offer.accept": "Suivre les leçons",
  "offer.decline": "Non merci",
  "ahead.opening": "À venir : six manches pour trouver les trois taupes",
  "ahead.first_spare": "À venir : une réserve est dévoilée à la manche 2",
  "ahead.more_spares": "<verbatim>{letter}</verbatim> est en réserve. Une autre à la prochaine manche",
  "ahead.last_spare": "<verbatim>{letter}</verbatim> est en réserve. Réponses après la manche {round}",
  "ahead.answer": "Désigne les taupes à la fin de cette manche",
  "ahead.sealed": "Les réponses restent scellées jusqu’à la fin",
  "ahead.last_round": "Dernière manche : désigne les taupes et les agents de chacun",
  "waiting.turn": `
    {next, select, true {<b>Ensuite, c’est à toi.</b> } other {}}{kind, select, team {Les {who} réfléchissent} other
    {{who} réfléchit}}
  `,
  "waiting.opening": "On attend l’ouverture de {everyone, select, true {tout le monde} other {{who}}}",
  "waiting.answers": "On attend la réponse de {everyone, select, true {tout le monde} other {{who}}}",
  "waiting.sealed": "{yours, select, true {Tu as} other {{who} a}} scellé <verbatim>{letters}</verbatim>.",
  "latest.label": "Dernier indice",
  "latest.opened": "{kind, select, you {Tu as ouvert} team {{player} a ouvert pour les {who}} other {{who} a ouvert}}",
  "latest.asked": `
    {kind, select, you {Tu interroges {asked}} team {{player} ({who}) {askedKind, select, you {t’interroge} other
    {interroge {asked}}}} other {{who} {askedKind, select, you {t’interroge} other {interroge {asked}}}}}
  `,
  "latest.holds": `
    {kind, select, you {Tu as} team {Les {who} ont} other {{who} a}} {count, plural, one {# lettre} other {# lettres}}
    de
  `,
  "news.opened": `
    {kind, select, you {Tu as ouvert} team {{player} a ouvert pour les {who}} other {{who} a ouvert}} : {word}.
    {askedKind, select, you {Tu en as} team {Les {asked} en ont} other {{asked} en a}} {count, plural, other {#}}.
  `,
  "news.asked": `
    {kind, select, you {Tu interroges {asked}} team {{player} ({who}) {askedKind, select, you {t’interroge} other
    {interroge {asked}}}} other {{who} {askedKind, select, you {t’interroge} other {interroge {asked}}}}} : {word}.
    {askedKind, select, you {Tu en as} team {Les {asked} en ont} other {{asked} en a}} {count, plural, other {#}}.
  `,
  "news.round": "Manche {round}.",
  "news.spare": "{letter} est en réserve.",
  "spare.coming": "Un agent de réserve arrive…",
  "spare.stamp": "Hors de cause",
  "prompt.open": "Ouvre avec un mot qui contient une de tes lettres",
  "prompt.type": "À toi : un rival, puis un mot",
  "prompt.ask": "À toi d’interroger",
  "prompt.answer": "C’est l’heure de répondre",
  "prompt.name_rogues": "Désigne les trois taupes selon toi",
  "prompt.name_all": "Désigne les taupes et les agents rivaux",
  "switch.board": "Grille",
  "switch.answer": "Répondre",
  "switch.ask": "Interroger",
  "tabs.ask": "Qui interroger",
  "tabs.show": "De qui voir les indices",
  "tabs.all": "Tous",
  "done.asking": "Fin des questions",
  "done.asking_hint": "Place à ta dernière réponse. Elle partira de tes marques.",
  "done.sealed": "Scellée",
  "done.sealed_hint": "Les taupes seront démasquées quand tout le monde aura répondu.",
  "team.moved_first": "{who} a joué {played} pendant que tu tapais ce mot. Entrée joue {word}.",
  "team.proposal_for": "à {who}",
  "team.sealed": `
    {who} a scellé {letters} pour ton équipe.{more, select, true { Tes propres choix sont gardés pour la prochaine
    réponse.} other {}}
  `,
  "answer.label": "Ta réponse",
  "answer.rows": "De qui désigner les lettres",
  "answer.stakes": "<b>{rogue, plural, one {# point} other {# points}}</b> par taupe. Se tromper ne coûte rien.",
  "answer.last_stakes": `
    <b>{rogue, plural, one {# point} other {# points}}</b> par taupe, <b>{agent}</b> par agent. Se tromper ne coûte
    rien.
  `,
  "answer.too_many": "Ça ferait plus de {places} : retires-en une d’abord",
  "answer.too_few": "Désigne exactement trois taupes",
  "answer.last_time": "La dernière fois : <verbatim>{letters}</verbatim>.",
  "answer.final": "Une fois scellée, elle est définitive.",
  "answer.shared": "Ton équipe voit tes choix, marqués « peut-être ».",
  "answer.seal": "{team, select, true {Sceller notre réponse} other {Sceller ma réponse}}",
  "answer.sealing": "Envoi…",
  "confirm.title": "Sceller cette réponse ?",
  "confirm.unfilled": `
    Tu as laissé {places, plural, one {# case vide} other {# cases vides}} pour {who}. Tenter sa chance ne coûte rien.
  `,
  "confirm.team": "C’est définitif pour toute ton équipe.",
  "confirm.change": "La modifier",
  "confirm.seal": "La sceller",
  "confirm.seal_anyway": "Sceller ainsi",
} as const;
