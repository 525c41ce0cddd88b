export default {
  "opening": `
    <p>L’un de vous cache un mot de cinq lettres, et les autres le cherchent, chacun sur son ardoise. Moins il te faut
    d’essais, mieux c’est. De deux à quatre joueurs le cachent à tour de rôle, ou jusqu’à 40 en équipes. Dans une
    course, l’ordinateur peut s’en charger, pour 1 à 40 joueurs. Une partie dure environ 15 minutes.</p>
    <h2>Une manche</h2>
    <ol>
    <li><b>Le meneur choisit un mot secret</b>, puis regarde les ardoises se remplir.</li>
    <li><b>Tous les autres cherchent</b>, en même temps, sans attendre leur tour. Tu as six lignes.</li>
    <li><b>Chaque essai reçoit des jetons</b> qui disent s’il est proche.</li>
    <li><b>Le mot est dévoilé</b> quand tous l’ont trouvé ou n’ont plus de ligne. Les ardoises restent affichées
    jusqu’à ce qu’un joueur lance la manche suivante, et tu peux les revoir ensuite.</li>
    </ol>
  `,
  "sample.round": "SALON -YY--, LARGE YY-GG, PLAGE GGGGG",
  "sample.doubled": "CANAL -Y--Y",
  "tiles.title": "Lire les jetons",
  "tiles.colours": `
    Un <b>carré vert</b>, c’est la bonne lettre à la bonne place. Un <b>rond jaune</b> va ailleurs dans le mot. Une
    lettre sans jeton n’y est pas, et se barre sur ton clavier.
  `,
  "tiles.doubled": `
    <b>Lettres doubles.</b> <verbatim>PLAGE</verbatim> n’a qu’un <verbatim>A</verbatim>, donc un seul
    <verbatim>A</verbatim> reçoit un jeton. On pose d’abord les verts, puis les jaunes en partant de la gauche. Rien
    ne te prévient quand le secret contient une lettre plus de fois que ton essai.
  `,
  "tiles.rivals": `
    <p>Tes rivaux voient combien de verts et de jaunes obtient chacun de tes essais, mais jamais quelles lettres ni
    où. Une fois le mot trouvé, tu peux regarder leurs ardoises. En cours de partie, touche une ligne pour te la faire
    expliquer ou lire.</p>
  `,
  "scoring": `
    <h2>Les points</h2>
    <p>Tu marques un point par ligne utilisée, ou 7 si le mot t’échappe ou si tu abandonnes. Le meneur ne marque rien.
    Chacun mène une fois, dans l’ordre du tableau des scores, puis <b>le plus petit total gagne</b>. En cas d’égalité,
    la victoire est partagée. Qui part avant la fin ne peut pas gagner, même si un robot finit brillamment à sa
    place.</p>
  `,
  "words": `
    <h2>Les mots admis</h2>
    <ul>
    <li>Essaie n’importe quel mot de cinq lettres du dictionnaire. Les accents ne comptent pas, Ç vaut C et Œ s’écrit en
    deux lettres. En espagnol, Ñ est une lettre à part. Un mot refusé ne coûte rien.</li>
    <li>Sont exclus les noms propres, les marques, les mots étrangers, les abréviations, les bouts de mots et tout ce
    qui a un trait d’union ou une apostrophe. Un prénom qui est aussi un nom commun, comme <verbatim>OLIVE</verbatim> ou
    <verbatim>MARIN</verbatim>, est admis.</li>
    <li>Le secret ne peut pas être un pluriel : ni <verbatim>CHATS</verbatim> ni <verbatim>CIEUX</verbatim>.
    <verbatim>TAPIS</verbatim> et <verbatim>REPAS</verbatim> conviennent. Le meneur est prévenu avant de choisir un mot
    rare.</li>
    <li>Les injures discriminatoires ne sont pas dans le dictionnaire. Les autres gros mots y sont, mais un robot n’en
    joue que si rien d’autre ne convient.</li>
    </ul>
  `,
  "ways": `
    <h2>Façons de jouer</h2>
    <p><b>Chacun son tour</b> est le jeu de société, décrit plus haut. Dans les quatre autres, tout le monde cherche à
    chaque manche.</p>
    <ul>
    <li><b>Course.</b> L’ordinateur cache les mots. Joue en solo, ou jusqu’à 40, chacun sur son ardoise.</li>
    <li><b>Ensemble.</b> Vous partagez une ardoise contre l’ordinateur, et la télé l’affiche, lettres comprises.</li>
    <li><b>Un seul meneur.</b> L’un de vous choisit tous les mots, voit toutes les ardoises et reste hors
    classement.</li>
    <li><b>Liste de mots.</b> L’admin du salon colle jusqu’à 2000 mots, où l’ordinateur pioche sans répétition jusqu’à
    épuisement. Ils valent aussi comme essais, et la liste n’est visible que de l’admin.</li>
    </ul>
    <p>Une course compte cinq manches, sauf si l’admin en choisit de 1 à 20. L’admin peut aussi clore une manche qui
    s’éternise : elle compte alors comme ratée pour qui cherche encore. Quand il y a foule, les points à côté de ton
    ardoise sont tes rivaux, chacun au niveau de sa ligne. Un point devient un jeton vert quand le mot est trouvé.</p>
  `,
  "variations": `
    <h2>Plus d’options</h2>
    <p>L’admin du salon les choisit avant la partie et peut les combiner, mais aussi désigner le premier meneur,
    ajouter des manches ou limiter les secrets aux mots courants.</p>
    <h3>Mode difficile</h3>
    <p>Chaque essai doit garder tes verts à leur place et reprendre tous tes jaunes, chaque lettre autant de fois
    qu’on te l’a montrée. Sinon il est refusé, la lettre en cause est indiquée et tu ne perds pas de ligne.</p>
    <h3>Chrono</h3>
    <p>Tu as 60 ou 90 secondes par essai. Passé ce temps, la ligne est perdue, mais elle compte. Un mot refusé ne rend
    pas de temps, mais ton chrono s’arrête pendant l’arbitrage du meneur. Le meneur peut changer la durée pour sa
    manche, ce qui relance les chronos. Si tout le monde se déconnecte ou si le serveur s’arrête, aucune ligne n’est
    perdue : au retour d’un joueur, chaque chrono repart avec le temps qui lui restait.</p>
    <h3>Mode rapide</h3>
    <p>Le premier à trouver marque 1 point et clôt la manche. Tu as toujours six lignes, et si tout le monde échoue,
    personne ne marque. <b>Le plus haut total gagne</b>.</p>
    <h3>Équipes</h3>
    <p>De deux à quatre équipes de toute taille, ou une seule dans une course. Une équipe a une ardoise et un score,
    et mène ensemble. Tu vois ce que tape ton équipe, et tu peux proposer un mot à reprendre d’un geste. Chacun peut
    jouer pour l’équipe, et deux essais envoyés pour la même ligne n’en utilisent qu’une.</p>
  `,
  "review": `
    <h3>Arbitrage du meneur</h3>
    <ul>
    <li>Si le meneur n’est pas l’ordinateur, il pose les jetons à la main, et tu les attends avant de rejouer. Le mot
    secret gagne aussitôt ; aucun autre ne peut recevoir cinq verts.</li>
    <li>On peut jouer cinq lettres quelconques, mais le meneur peut contester. Le dictionnaire tranche : un faux mot
    est effacé et tu récupères la ligne, un vrai mot reste, même au pluriel. Un bluff que personne ne conteste reste
    aussi.</li>
    <li>Les jetons restent tels qu’ils ont été posés. Avec une lettre double, le jaune peut aller sur l’une ou
    l’autre. Jusqu’à la fin de la manche, seul le meneur voit qu’une ligne est fausse.</li>
    <li>Quand le meneur corrige une ligne, on te dit laquelle, et celles du dessous sont effacées pour que tu les
    rejoues.</li>
    <li>Une ardoise résolue ne change plus. Si tu épuises tes lignes après de mauvais jetons, la première ligne fausse
    est corrigée d’office : l’erreur du meneur ne te coûte jamais un 7.</li>
    </ul>
  `,
  "tips": `
    <h2>Conseils</h2>
    <ul>
    <li>Commence par cinq lettres fréquentes et différentes, comme dans <verbatim>SAINT</verbatim> ou
    <verbatim>ROUTE</verbatim>.</li>
    <li>Tu hésites entre <verbatim>POULE</verbatim>, <verbatim>BOULE</verbatim>, <verbatim>FOULE</verbatim> et
    <verbatim>MOULE</verbatim> ? Sacrifie une ligne avec <verbatim>PLOMB</verbatim>, qui départage les quatre.</li>
    <li>Garde un œil sur les autres. En mode rapide, un rival à quatre verts, c’est le moment de tenter le tout pour
    le tout.</li>
    <li>Quand tu mènes, essaie une lettre double ou un mot qui a beaucoup de sosies. C’est plus efficace qu’un mot
    obscur, et tu gardes tes amis.</li>
    </ul>
  `,
  "credit": `
    Word Party suit les règles de Wordle The Party Game, de Hasbro. Wordroom n’est affilié ni à Hasbro ni au New York
    Times, propriétaire de Wordle.
  `,
} as const;
