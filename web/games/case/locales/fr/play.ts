export default {
  "rival.first": "Lise",
  "rival.second": "Ben",
  "kind.lesson": "Leçon {lesson} sur {lessons}",
  "kind.level": "Niveau {level}",
  "kind.case": "Vraie affaire",
  "status.hand": "Tes lettres",
  "status.hand_spoken": "Tes lettres : {letters}",
  "status.spares": "Réserves",
  "status.spares_spoken": "Réserves, qui ne sont à personne : {letters}",
  "status.left": "Encore {left, plural, one {# question} other {# questions}}",
  "status.change": "{kind} : choisir une autre affaire",
  "files.title": "Choisis une affaire",
  "files.lessons": "Leçons",
  "files.lesson": "Leçon {lesson}{done, select, true {, terminée} other {}}",
  "files.training": "Entraînement : tous les indices sont donnés",
  "files.full": "C’est toi qui interroges",
  "files.solved": "{count, plural, one {# résolue} other {# résolues}}",
  "files.drops": "En choisir une met fin à l’affaire en cours.",
  "about.level1": "Un indice à la fois suffit.",
  "about.level2": "Il faudra comparer deux indices.",
  "about.level3": "Il faudra faire une hypothèse.",
  "about.case": "Jusqu’à 15 questions. Feras-tu mieux que le par ?",
  "options.label": "Type d’affaire",
  "options.lessons": "Leçon",
  "options.training": "Entraînement",
  "options.level": "Niveau",
  "lesson.clue": "Lire un indice",
  "lesson.place": "Chacune à sa place",
  "lesson.size": "Compter la main",
  "lesson.overlap": "Comparer deux indices",
  "lesson.suppose": "Faire une hypothèse",
  "task.none": `
    {who} a {size} lettres secrètes. Le chiffre rouge dit combien sont dans {word} : aucune. <b>Touche {letters} pour
    {count, plural, one {la} other {les}} barrer.</b>
  `,
  "task.clue.yes": `
    {who} a {number} des lettres de {word}. Les grises sont à toi, donc pas à {who}. <b>Touche deux fois {letters}
    pour {count, plural, one {la} other {les}} marquer oui.</b>
  `,
  "task.clue.no": `
    {who} a {number} des lettres de {word}, et le compte y est. <b>{letters} peut-elle en être aussi ? Marque-la.</b>
  `,
  "task.place.no": `
    Chaque lettre est à un seul endroit : chez un joueur, ou parmi les trois taupes. <b>{holder} a {letters}. Barre-la
    sur les autres lignes.</b>
  `,
  "task.place.yes": `
    Toute lettre est forcément quelque part. Regarde {letters} sur les trois lignes. <b>Marque-la oui au seul endroit
    qui reste.</b>
  `,
  "task.place.rogue": `
    Une lettre qui n’est à personne, ni en réserve, est une taupe. Les démasquer, c’est gagner. <b>Personne n’a
    {letters}. Marque-la oui sur la ligne des taupes.</b>
  `,
  "task.size.no": `
    Chacun a exactement {size} lettres. Compte celles qui sont entourées chez {who}. <b>Reste-t-il de la place pour
    {letters} ? Marque-{count, plural, one {la} other {les}}.</b>
  `,
  "task.size.yes": `
    {who} a aussi {size} lettres, et presque toutes les autres sont barrées. <b>Qu’en déduire pour {letters} ?
    Marque-{count, plural, one {la} other {les}}.</b>
  `,
  "task.overlap.no": `
    Pour atteindre le chiffre de {first}, {who} a au moins {bound} de ces lettres : {shared}. Elles comptent aussi
    dans {second}. <b>Reste-t-il de la place dans {second} pour {letters} ? Marque-la.</b>
  `,
  "task.overlap.yes": `
    D’après {first}, {who} a au plus {bound} de ces lettres : {shared}. Elles sont aussi dans {second}, dont le
    chiffre est {number}. <b>D’où vient le reste ? Marque {letters}.</b>
  `,
  "task.suppose": `
    Aucun indice ne tranche seul pour {letters}. Suppose ceci : {who} {holds, select, true {ne l’a pas} other {l’a}}.
    Puis reprends chaque indice. <b>Si l’un cloche, c’est le contraire. Marque {letters}.</b>
  `,
  "task.again": "Ce n’est pas la bonne marque pour {letter}. Touche-la encore pour la changer.",
  "learnt.clue": "Le chiffre d’un indice est exact. Barre ce qui ne peut pas compter, et regarde ce qui reste.",
  "learnt.place": "Chaque lettre est à un seul endroit. Celle qui n’est à personne est une taupe.",
  "learnt.size": "Une main a exactement sept lettres, et il y a exactement trois taupes.",
  "learnt.overlap": "Quand deux mots ont des lettres en commun, l’écart entre leurs chiffres vient des autres lettres.",
  "learnt.suppose":
    "Quand tu bloques, fais une hypothèse. Si elle contredit un indice, c’est le contraire qui est vrai.",
  "learnt.all": "Tu connais tous les raisonnements. À toi de démasquer trois taupes.",
  "prompt.find": "Trouve 3 lettres qui ne sont à personne",
  "prompt.found": "Tu as 3 suspectes",
  "prompt.no_questions": "Questions épuisées. Accuse trois lettres.",
  "prompt.watching": "{who} mène l’enquête",
  "hint": "Aide",
  "tabs.label": "Interroger un rival ou voir la grille",
  "tabs.board": "Grille",
  "tabs.ask": "{who}",
  "answered": "{who} {count, plural, =0 {n’a aucune lettre} one {a # lettre} other {a # lettres}} de {word}.",
  "accuse": "Accuser",
  "accuse.title": "Qui sont les taupes ?",
  "accuse.free": "Choisis trois lettres. Se tromper ne coûte rien.",
  "accuse.costs": "Choisis trois lettres. Se tromper coûte 2 questions.",
  "accuse.last": "Choisis trois lettres. Si tu te trompes, l’affaire est perdue.",
  "accuse.too_many": "Ça ferait plus de trois : retires-en une d’abord",
  "accuse.too_few": "Choisis exactement trois lettres",
  "accuse.wrong": "{letters} ne sont pas les trois taupes.{cost, plural, =0 {} other { Ça t’a coûté # questions.}}",
  "give_up": "Abandonner",
  "give_up.ask": "Abandonner, et voir les taupes ?",
  "give_up.no": "Continuer",
  "result.stamp": "{solved, select, true {Résolue} other {Non résolue}}",
  "result.lesson": "Leçon {lesson} terminée",
  "result.rogues": "Les taupes étaient",
  "result.questions": "Résolue en {used, plural, one {# question} other {# questions}}",
  "result.hints": "Résolue {hints, plural, =0 {sans aide} one {avec # aide} other {avec # aides}}",
  "result.lost": "{gaveUp, select, true {Les taupes ont filé} other {Questions épuisées}}",
  "result.par": `
    Le par est de {par}{side, select, under { : {by} sous le par !} over { : {by} au-dessus.} level { : pile dans le
    par.} other {.}}
  `,
  "result.yours": "{mine, select, true {Tes questions} other {Les questions de {who}}}",
  "result.asked": "Questions",
  "result.experts": "Celles de l’expert",
  "result.none": "Aucune",
  "result.wrong": "faux, +{cost}",
  "result.suspects": "reste {suspects, plural, one {# suspecte} other {# suspectes}}",
  "next.lesson": "Leçon suivante",
  "next.first_case": "Ta première affaire",
  "next.again": "Encore une",
  "next.other": "Autres affaires",
  "next.review": "Voir la preuve et revoir la partie",
} as const;
