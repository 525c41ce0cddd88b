export default {
  "rules": `
    <p>Trois lettres sont des taupes. L’Affaire, c’est WordDe Challenge en solo : démasque-les en posant le moins de
    questions possible.</p>
    <h2>La donne</h2>
    <p>Tu as sept lettres, tout comme tes deux rivaux muets, Lise et Ben. Deux autres sont en réserve, et tu les vois.
    Les trois qui restent sont les taupes.</p>
    <h2>Les indices</h2>
    <p>Un indice, c’est un mot et un chiffre : le nombre de lettres du mot que possède ce rival.</p>
  `,
  "sample.word": "PORTE",
  "sample.own": "PO",
  "sample.out": "R",
  "example": "Ben a deux de ces cinq lettres. P et O sont à toi, et un autre indice écarte R. Ce sont donc T et E.",
  "rest": `
    <p>Touche une lettre, dans un indice ou sur la grille, pour la marquer non, oui ou peut-être. Ces marques ne sont
    que tes notes. Une lettre qui n’est ni à toi, ni en réserve, ni à Lise, ni à Ben est une taupe.</p>
    <h2>Une vraie affaire</h2>
    <ul>
    <li>Tu commences avec deux indices sur chaque rival.</li>
    <li>Soumets à l’un ou l’autre un mot de cinq lettres, jusqu’à 15 fois. Chaque mot demande un nouveau groupe de
    lettres.</li>
    <li>Accuse trois lettres quand tu veux. Une fausse accusation coûte deux questions, et clôt l’affaire s’il t’en
    restait moins.</li>
    <li>Ton score est le nombre de questions utilisées. Le par est ce qu’il a fallu à l’expert sur la même donne, plus
    deux, et 15 au plus.</li>
    </ul>
    <h2>Leçons et entraînement</h2>
    <p>Cinq courtes leçons enseignent les cinq raisonnements. À l’entraînement, tous les indices sont donnés, il n’y a
    pas de questions et accuser ne coûte rien. La chance n’est jamais nécessaire.</p>
    <ul>
    <li>Au <b>niveau 1</b>, un indice à la fois suffit.</li>
    <li>Au <b>niveau 2</b>, il faut comparer deux indices qui ont des lettres en commun.</li>
    <li>Au <b>niveau 3</b>, il faut faire une hypothèse et la voir contredire un indice.</li>
    </ul>
    <p><b>Aide</b> dit où regarder, et <b>Montre-moi</b> donne l’étape. Une marque fausse est signalée en premier. Après
    avoir marqué une lettre, touche <b>Pourquoi ?</b> sous la grille pour en voir la preuve.</p>
  `,
} as const;
