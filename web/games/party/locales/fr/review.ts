export default {
  "term.goal": "{fast, select, true {Mode rapide : le plus haut total gagne.} other {Le plus petit total gagne.}}",
  "term.soloGoal": `
    {fast, select, true {Mode rapide : plus il y a de points, mieux c’est.} other {Moins il y a de points, mieux
    c’est.}}
  `,
  "term.timer": "{seconds} s par essai",
  "term.review": "Arbitrage du meneur",
  "term.everyday": "Mots courants",
  "term.list": "Liste du salon",
  "term.hard": "Mode difficile",
  "term.race": "Course en {rounds, plural, one {une manche} other {# manches}}",
  "term.host": "Menée par {who}",
  "solo.headline": `
    {found, plural, =0 {Cette fois, les mots ont gagné} other {{who} a trouvé {rounds, plural, one {le mot} other
    {{all, select, true {les} other {{found} des}} # mots}} !}}
  `,
  "summary.board": "{who}, manche {round}",
  "computer": "L’ordinateur",
  "computer.badge": "Ordinateur",
  "round": "Manche {round}",
  "host": "Meneur",
  "skill": "Talent",
  "luck": "Chance",
  "scene.hidden": "Le mot est caché",
  "scene.board": "{who} : ardoise",
  "scene.found": "{found} sur {count} {found, plural, one {a} other {ont}} trouvé",
  "scene.wordsLeft": "Reste {count, plural, one {# mot} other {# mots}}",
  "tiles.none": "aucun jeton",
  "tiles.green": "{green, plural, one {# vert} other {# verts}}",
  "tiles.yellow": "{yellow, plural, one {# jaune} other {# jaunes}}",
  "tiles.both": "{green, plural, one {# vert} other {# verts}}, {yellow, plural, one {# jaune} other {# jaunes}}",
  "step.begins": `
    La partie commence. {team, select, true {Les {host} mènent en premier, et choisissent} other {{host} mène en
    premier, et choisit}} un mot.
  `,
  "step.nextRound": `
    On efface les ardoises. {team, select, true {Les {host} mènent, et choisissent} other {{host} mène, et choisit}} un
    mot.
  `,
  "step.race": "La course commence.",
  "step.nextRace": "On efface les ardoises pour la manche {round}.",
  "step.fixedHost":
    "{first, select, true {La course commence.} other {On efface les ardoises.}} {host} choisit un mot.",
  "step.gaveUp": "{who} abandonne cette manche{team, select, true { pour les {side}} other {}}.",
  "step.stopped": "L’admin du salon met fin à la manche.",
  "step.secret": `
    {who} choisit {word, select, null {un mot secret} other {{word}}}{rare, select, true {, un mot rare} other {}}.
  `,
  "step.found": "{who} trouve {word, select, null {le mot} other {{word}}} à la ligne {row} !",
  "step.guess": "{who} {word, select, null {fait un essai} other {essaie {word}}} : {tiles}.",
  "step.pending": "{who} {word, select, null {fait un essai} other {essaie {word}}}, et attend les jetons du meneur.",
  "step.marked": `
    {who} pose les jetons sur {word, select, null {l’essai de {side}} other {{word}}} : {tiles}.{wrong, select, true {
    Aïe, une erreur !} other {}}
  `,
  "step.stands": "{who} conteste {word}, mais le mot existe et reste.",
  "step.challenged": "{who} conteste {word}, qui est effacé : {reason}.",
  "step.erased": "L’essai de {side} est effacé, et sa ligne est de nouveau libre.",
  "step.corrected": `
    La ligne {row} de {side} est corrigée : {tiles}.{erased, plural, =0 {} one { # ligne en dessous peut être
    rejouée.} other { # lignes en dessous peuvent être rejouées.}}
  `,
  "step.forfeited": `
    {team, select, true {Les {side} dépassent le temps, et perdent} other {{side} dépasse le temps, et perd}} la ligne
    {row}.
  `,
  "step.timer": "{who} {seconds, plural, =0 {coupe le chrono} other {règle le chrono sur # secondes par essai}}.",
  "step.roundOver": "Fin de la manche : le mot était {word}.",
  "step.gameOver": "Fin de la manche : le mot était {word}. {winning} !",
  "moment.won.title": "Là où tout s’est joué",
  "moment.won": `
    À la manche {round}, {who} a trouvé {word} {row, plural, =0 {en premier} other {à la ligne #}}, et {alone, select,
    true {a gagné} other {les {side} ont gagné}} avec {margin, plural, one {un point} other {# points}} d’avance.
  `,
  "moment.tied.title": "Ex æquo",
  "moment.tied":
    "{sides} finissent à égalité avec {total, plural, one {# point} other {# points}}, et partagent la victoire.",
  "moment.manyTied": `
    {count} camps finissent à égalité avec {total, plural, one {# point} other {# points}}, et partagent la victoire.
  `,
  "moment.solo.title": "Face aux mots",
  "moment.solo": `
    {side} a trouvé {rounds, plural, one {le mot} other {{found} des # mots}}, pour {total, plural, one {# point}
    other {# points}}.
  `,
  "moment.soloLost.title": "Les mots ont gagné",
  "moment.soloLost": "Ce sera pour la prochaine fois, {side}.",
  "moment.toughest_word.title": "Le mot le plus coriace",
  "moment.unfound": "{who} a choisi {word}, et personne ne l’a trouvé.",
  "moment.fewFound": "{who} a choisi {word}, trouvé seulement par {finders}.",
  "moment.someFound": "{who} a choisi {word}, trouvé par {found} sur {count}.",
  "moment.allFound": `
    {who} a choisi {word}, qui a demandé {several, select, true {jusqu’à } other {}}{rows, plural, one {une ligne}
    other {# lignes}}.
  `,
  "moment.neighbours": "Il se cache parmi {words}.",
  "moment.first_row.title": "Du premier coup !",
  "moment.first_row": "{who} a trouvé {word} dès la première ligne.",
  "moment.last_row.title": "De justesse",
  "moment.last_row": "{who} a trouvé {word} à la toute dernière ligne.",
  "moment.long_shot.title": "Sorti de nulle part",
  "moment.long_shot":
    "{who} a tenté {word} alors qu’il restait {before, plural, one {un mot possible} other {# mots possibles}}.",
  "moment.near_miss.title": "À un cheveu",
  "moment.near_miss":
    "{who} a essayé {word} à la dernière ligne. Il collait à tous les jetons, mais le mot était {secret}.",
  "moment.sharp_guess.title": "Bien visé",
  "moment.sharp_guess": "{who} a joué {word}, pour passer de {before, plural, one {# mot} other {# mots}} à {after}.",
  "moment.lucky_guess.title": "Un coup de chance",
  "moment.lucky_guess":
    "{who} a essayé {word}, et on est passé de {before, plural, one {# mot} other {# mots}} à seulement {after}.",
  "moment.second_chance.title": "Une seconde chance",
  "moment.second_chance": "Une fois les jetons de {corrected} corrigés, {who} a trouvé {word}.",
  "ratings.title": "Talent ou chance ?",
  "ratings.lead": `
    Le talent mesure, sur 100, à quel point les essais approchaient les meilleurs. La chance, à quel point les jetons
    sont bien tombés : 50, c’est neutre.
  `,
  "ratings.some": "{shown} joueurs affichés sur {count}. Pour en voir un autre, choisis son nom en haut de la page.",
  "ratings.partial": "Le calcul est en cours pour les autres joueurs.",
  "ratings.side": "{team, select, true {Équipe} other {Joueur}}",
  "ratings.guesses": "{count, plural, one {# essai} other {# essais}}",
  "award.sharpest": "Meilleurs essais",
  "award.lucky": "En veine",
  "award.unlucky": "Pas de chance",
  "rounds.title": "Mot par mot",
  "rounds.lead": "Ouvre une manche pour voir chaque essai. Choisis-en un pour le revoir.",
  "rounds.hosted": "Manche {round} · Meneur",
  "rounds.another": "Voir une autre ardoise",
  "rounds.nobody": "Choisis un joueur",
  "difficulty.gentle": "facile",
  "difficulty.fair": "moyen",
  "difficulty.tough": "coriace",
  "difficulty.fiendish": "diabolique",
  "story.title": "Le déroulé",
  "story.chose": "Choisi par {who}.",
  "story.found": "{who} l’a trouvé{team, select, true { pour les {side}} other {}} à la ligne {row}.",
  "story.count": "{found, plural, =0 {Personne ne l’a trouvé.} other {Trouvé par # sur {count}.}}",
  "story.gave_up": "Abandon de {side}.",
  "story.missed": "Raté par {side}.",
  "story.cut_short": "Il restait des lignes à {side} à la fin de la manche.",
  "hardness.title": "Sa difficulté",
  "hardness": `
    {familiarity, select, everyday {Un mot courant} familiar {Un mot connu} rare {Un mot rare} listed {Un mot de la
    liste du salon} other {Absent du dictionnaire actuel}}. Le robot normal y met <b>{par} lignes</b> en moyenne, un
    échec comptant 7.
  `,
  "expert.title": "Le chemin du robot expert",
  "expert": "<verbatim>{path}</verbatim>{missed, select, true {, et même lui l’a raté} other {}}",
  "neighbours.title": "À une lettre près",
  "board.ending": `
    {how, select, solved {Trouvé} standIn {Trouvé par un remplaçant} gave_up {Abandon} other {Pas trouvé}} ·
    {score, plural, one {# point} other {# points}}
  `,
  "board.empty": "La manche s’est finie avant le premier essai.",
  "row.late": "Temps écoulé",
  "row.playedBy": "Joué par {who}.",
  "row.challenged": "Contesté et effacé.",
  "row.erased": "Effacé à la correction d’une ligne au-dessus.",
  "row.unreviewed": "La manche s’est finie avant l’arbitrage du meneur.",
  "row.takenBack": "Retiré à l’abandon.",
  "row.unknown": "Absent du dictionnaire.",
  "row.wrong": "Les jetons du meneur étaient faux.",
  "row.corrected": "Les jetons du meneur ont été corrigés.",
  "row.misled": "Fondé sur de mauvais jetons, donc non compté.",
  "row.onlyWord": "<b>Le seul mot restant</b>",
  "row.found": `
    <b>Trouvé parmi {before, plural, one {# mot} other {# mots}}</b> : il avait {percent, plural, =0 {moins de 1 %}
    =100 {plus de 99 %} other {# %}} de chances
  `,
  "row.narrowed": `
    {before, plural, one {# mot} other {# mots}} → <b>reste {after, number}</b>{listed, select, true { :
    <verbatim>{words}</verbatim>} other {}}
  `,
  "row.best": "★ Aussi bon que le meilleur",
  "row.bestBet": `
    Meilleur pari : <b><verbatim>{word}</verbatim></b>{compare, select, true {, qui en aurait laissé {after, number}}
    other {}}
  `,
  "method.left.title": "Mots restants",
  "method.left": `
    Le nombre de mots que le meneur pouvait choisir et qui collent à tous les vrais jetons d’une ardoise. Les mots
    rares comptent aussi : il peut y en avoir plus que tu ne l’imagines.
  `,
  "method.best.title": "Meilleur pari",
  "method.best": `
    L’essai qui devrait finir en un minimum de lignes, calculé sans connaître le secret et en s’attendant plus à un
    mot courant qu’à un mot rare. Face à ce secret-là, le tien a pu faire mieux.
  `,
  "method.skill.title": "Talent",
  "method.skill": `
    100 pour un essai aussi bon que le meilleur, 0 pour un essai qui ne pouvait rien apprendre, et entre les deux
    selon le nombre de lignes qu’il devrait falloir pour finir. Il ne dépend jamais du mot secret.
  `,
  "method.luck.title": "Chance",
  "method.luck": `
    Nous jouons le même essai contre chaque secret encore possible. La chance est la probabilité, sur 100, qu’il ait
    laissé plus de mots qu’il n’en a laissé, les égalités comptant pour moitié. Comme on choisit surtout des mots
    courants, l’un d’eux pèse jusqu’à 200 fois plus qu’un mot rare. Trouver le secret n’en laisse aucun : sa chance
    vaut donc 100 moins la moitié de ta probabilité de réussir, soit 75 entre deux mots aussi probables, et 50 si
    l’autre était si rare que le tien était presque certain. Quand il ne reste qu’un mot, la chance n’y est pour rien.
  `,
  "method.hard.title": "Mode difficile",
  "method.hard": "Chaque essai n’est comparé qu’à ceux que le mode difficile permettait sur cette ligne.",
  "method.hardness.title": "La difficulté d’un mot",
  "method.hardness": `
    Le robot normal joue le mot de nombreuses fois. Sa moyenne de lignes, un échec comptant 7, classe le mot comme
    facile, moyen, coriace ou diabolique.
  `,
} as const;
