export default {
  "terms.highest": "Le plus haut total gagne.",
  "terms.assist": "Assistant : {assist, select, hints {aides} odds {chances} other {faits}}",
  "missed.title": "{count, plural, one {# lettre qu’on pouvait prouver} other {# lettres qu’on pouvait prouver}}",
  "missed.fact": `
    Manche {round} : <verbatim>{letter}</verbatim> {holds, select, true {était} other {n’était pas}} {kind, select,
    rogue {une taupe} other {à {who}}}, {holds, select, true {et n’a pas été désignée} other {mais a été désignée}}
  `,
  "round": "{round, plural, =0 {Ouverture} other {Manche #}}",
  "points": "{points, plural, one {# point} other {# points}}",

  "caption.dealt": "Les lettres sont distribuées, et {rogues} deviennent des taupes.",
  "caption.own_hand":
    "{kind, select, team {Les {who} reçoivent} other {{who} reçoit}} {hand}. Trois lettres sont des taupes.",
  "caption.member": "{actor} ({team})",
  "caption.opened": `
    {actor} ouvre avec {word}, et {kind, select, team {les {who} {count, plural, =0 {n’ont aucune} other {ont #}}}
    other {{count, plural, =0 {n’a aucune} other {a #}}}} de ses lettres.
  `,
  "caption.asked": `
    {actor} soumet {word}, et {kind, select, team {les {who} {count, plural, =0 {n’ont aucune} other {ont #}}} other
    {{who} {count, plural, =0 {n’a aucune} other {a #}}}} de ses lettres.
  `,
  "caption.round": "La manche {round} commence.",
  "caption.spare": "La manche {round} commence. On apprend que {letter} est en réserve.",
  "caption.answers": `
    C’est l’heure de désigner les taupes, à {points, plural, one {# point} other {# points}} la lettre{last, select,
    true {, et aussi les agents de chacun} other {}}.
  `,
  "caption.sealed": "{actor} scelle une réponse.",
  "caption.named": "{actor} désigne {letters}.",
  "caption.graded": "{actor} désigne {letters} : {right, plural, =0 {aucune de juste} one {# juste} other {# justes}}.",
  "caption.scored": "Les taupes étaient {rogues}. {winning} !",

  "scene.rogues": "Taupes",
  "scene.spares": "Réserves",
  "scene.hidden": "cachée",
  "scene.hand": "Agents : {letters}",
  "scene.named": "<small>A désigné</small> {letters}",
  "scene.none": "aucune",

  "knowledge.title":
    "{odds, select, true {Faits et chances} other {Faits}} {kind, select, team {des} other {de}} {who}",
  "knowledge.proven": "Oui, prouvé : {yes}. Non, prouvé : {no}",
  "knowledge.chance": "{letter} {percent} %",
  "knowledge.key.yes": "{sample} oui, prouvé",
  "knowledge.key.no": "{sample} non, prouvé",
  "knowledge.key.given": "{sample} à soi ou en réserve",
  "knowledge.key.odds": "Les chiffres sont des chances en %",

  "files.title": "Les dossiers",
  "files.lead": `
    Chaque graphique montre, tour après tour, avec quelle force les indices menaient {teams, select, true {cette
    équipe} other {ce joueur}} à chaque vraie taupe : une bande pleine, c’est la certitude. En dessous figurent ses
    réponses et les lettres alors les plus probables, les bonnes étant entourées.
  `,
  "files.sure": `
    Certitude possible à la manche {round}, après {cause, select, clue {<verbatim>{letters}</verbatim>} spare {la
    réserve <verbatim>{letters}</verbatim>} other {la donne}}
  `,
  "files.never_sure": "Jamais assez d’indices pour une certitude.",
  "chart.label": "Chances des vraies taupes : {changes}",
  "chart.change": "{letter} de {first} % à {last} %",
  "chart.numbers": "Le graphique en chiffres",
  "chart.after": "Après",
  "chart.round": "Manche",
  "chart.cause": `
    {cause, select, clue {<verbatim>{letters}</verbatim>} spare {la réserve <verbatim>{letters}</verbatim>} other {la
    donne}}
  `,

  "answers.rogues": "Taupes",
  "answers.named": "Désignées",
  "answers.likeliest": "Probables",
  "answers.same": "★ les mêmes",
  "answers.credit": "{actor} a répondu {count, plural, one {à la manche} other {aux manches}} {rounds}.",
  "answers.all_best": "★ Chaque réponse était aussi bonne que les indices le permettaient.",
  "answers.best_score": `
    Les lettres les plus probables auraient rapporté {points, plural, one {# point} other {# points}} en
    tout{beaten, select, true { : l’intuition a payé !} other {.}}
  `,
  "answers.agents": "Pour les agents désignés : {points, plural, one {# point} other {# points}}",
  "answers.agents_of": "Agents de",
  "answers.likeliest_agents": "↳ probables",

  "clues.title": "Indice par indice",
  "clues.lead": `
    Chaque barre est la part des possibilités de {teams, select, true {cette équipe} other {ce joueur}} que l’indice a
    écartée. Une bonne question t’apprend beaucoup, et peu à tes rivaux.
  `,
  "clues.whose": "Les indices de qui",
  "clues.when": "{round, plural, =0 {Ouverture} other {Manche #, à {who}}}",
  "clues.when_and_by": "{round, plural, =0 {Ouverture} other {Manche #, à {who}}}, par {actor}",
  "clues.taught": "Appris à {who}",
  "clues.gave": "Offert à {who}",
  "clues.best": "★ Nous n’avons pas trouvé de question nettement meilleure.",
  "clues.sharper": `
    Plus fin : interroger {who} sur <verbatim>{better}</verbatim>. Cela écarte en général {betterShare} % des
    possibilités, contre {share} % pour <verbatim>{word}</verbatim>.
  `,
  "clues.quieter": `
    Plus discret : ouvrir avec <verbatim>{better}</verbatim>. Cela n’aurait écarté qu’environ {share} % des
    possibilités des rivaux.
  `,

  "moment.won.title": "La réponse gagnante",
  "moment.won": `
    À la manche {round}, la réponse de {actor} a rapporté {points, plural, one {# point} other {# points}}, et celle
    de {rival}, {rivalPoints}. Victoire pour {who}, avec {margin, plural, one {un point} other {# points}} d’avance.
  `,
  "moment.tied.title": "Au coude à coude",
  "moment.tied":
    "{who} finissent à égalité avec {total, plural, one {# point} other {# points}}, et partagent la victoire.",
  "moment.within_reach.title": "À portée de main",
  "moment.within_reach": `
    La victoire était possible pour {who}. À la manche {round}, les indices {pointed, select, true {désignaient
    {rogues} comme taupes} other {avaient plus à dire}}. Les lettres les plus probables à chaque réponse auraient
    rapporté {points, plural, one {# point} other {# points}}.
  `,
  "moment.first_sure.title": "Les taupes à découvert",
  "moment.first_sure": `
    Dès lors, les indices suffisaient à {everyone, select, true {tout le monde} other {{who}}} pour démasquer les
    trois taupes.
  `,
  "moment.breakthrough.title": "{own, select, true {Le déclic} other {Une question généreuse}}",
  "moment.breakthrough": `
    Pour {kind, select, team {les {who}} other {{who}}}, les chances des vraies taupes sont passées en moyenne de
    {before} % à {after} %.
  `,
  "moment.sharpest_question.title": "La question la plus fine",
  "moment.sharpest_question": `
    Cela a écarté {share} % des donnes qui collaient encore aux indices {kind, select, team {des} other {de}} {who}.
  `,
  "moment.question":
    "À la manche {round}, {actor} a interrogé {who} sur <verbatim>{word}</verbatim>. Réponse : {count}.",
  "moment.last_spare": "À la manche {round}, la dernière réserve a été dévoilée.",

  "method.odds.name": "Chances d’une taupe",
  "method.odds": `
    Nous comptons toutes les donnes compatibles avec la main d’un joueur, les réserves dévoilées et tous les chiffres
    connus. Les chances sont la part de ces donnes où cette lettre est une taupe. C’est ce que donnerait un
    raisonnement parfait, bien au-delà de ce qu’on fait de tête.
  `,
  "method.sure.name": "Certitude possible",
  "method.sure": "Le premier tour après lequel toutes les donnes possibles avaient les trois mêmes taupes.",
  "method.likeliest.name": "Lettres les plus probables",
  "method.likeliest": `
    Celles qui avaient le plus de chances au moment de la réponse. Elles rapportent le plus en moyenne, même si une
    bonne intuition peut faire mieux un soir.
  `,
  "method.taught.name": "Ce qu’un indice a appris",
  "method.taught": `
    La part des donnes possibles d’un joueur qu’un chiffre a écartée : 50 %, c’est la moitié. Tout le monde entend le
    chiffre, donc une question aide aussi les rivaux. Seul le joueur interrogé n’apprend rien.
  `,
  "method.advice.name": "Plus fin et plus discret",
  "method.advice": `
    Sur tous les chiffres qu’elle peut obtenir, une question écarte une certaine part en moyenne. Nous montrons un mot
    connu qui fait nettement mieux ou, pour une ouverture, un mot courant qui en aurait nettement moins dit.
  `,
} as const;
