export default {
  "rules.stamp": "Top secret",
  "rules.story": `
    <p>Vingt-six agents, connus par leur seule lettre, travaillent pour des agences rivales. Cette nuit, trois d’entre
    eux sont passés à l’ennemi. Tu diriges une agence et tu connais tes gens. Les autres chefs ne te donneront jamais
    un nom, mais montre-leur un mot et ils devront te dire combien de ses lettres sont à eux. Trouve les trois que
    personne ne réclame.</p>
  `,
  "rules.players":
    "Pour 3 à 5 joueurs, humains ou robots, ou jusqu’à 40 en équipes. Une partie dure environ 30 minutes.",
  "rules.deal": `
    <h2>La donne</h2>
    <p>Trois lettres tirées au sort sont les <b>taupes</b>. À trois joueurs, chacun reçoit 7 <b>agents</b> ; à quatre,
    5 ; à cinq, 4. Le reste est en <b>réserve</b> : 2 lettres à trois joueurs, sinon 3. Tu ne vois que les tiennes. Avec
    des mots espagnols, Ñ est un agent à la place de W, qui ne compte pour personne.</p>
  `,
  "rules.opening": `
    <h2>L’ouverture</h2>
    <p>Dans n’importe quel ordre, chacun donne un mot de cinq lettres différentes, dont au moins une à lui. Le mot
    s’affiche aussitôt avec son <b>chiffre</b> : le nombre de ses lettres que ce joueur possède.</p>
  `,
  "rules.questions": `
    <h2>Six manches de questions</h2>
    <p>On tire au sort qui commence, puis on joue dans l’ordre des places. À ton tour, choisis un rival et donne un
    mot de cinq lettres. L’application répond pour lui, et tout le monde voit qui a interrogé qui, le mot et le
    chiffre.</p>
    <ul>
    <li>Le mot n’a pas besoin de contenir un de tes agents.</li>
    <li>Il peut répéter une lettre, qui ne compte qu’une fois : <verbatim>RADAR</verbatim> interroge sur
    <verbatim>R</verbatim>, <verbatim>A</verbatim> et <verbatim>D</verbatim>.</li>
    <li>Chaque indice demande un nouveau groupe de lettres. Après <verbatim>CHIEN</verbatim>, personne ne peut jouer
    <verbatim>NICHE</verbatim>, ni <verbatim>ÉTATS</verbatim> après <verbatim>TASSE</verbatim>, quel que soit le rival
    interrogé. Les ouvertures comptent aussi. Le salon peut limiter cette règle aux indices de chaque joueur.</li>
    <li>Tout indice doit être dans le dictionnaire. Les pluriels sont admis, et les accents ne comptent pas. Sont
    exclus les noms propres, les abréviations, les mots étrangers et les injures discriminatoires, mais pas un prénom
    qui a un sens commun, comme <verbatim>OLIVE</verbatim>. Un mot refusé ne coûte rien.</li>
    <li>À partir de la manche 2, une réserve est dévoilée au début de chaque manche, jusqu’à la dernière.</li>
    </ul>
  `,
  "rules.answers": `
    <h2>Réponses et points</h2>
    <p>À la fin des manches 4, 5 et 6, chacun désigne trois lettres différentes comme taupes.</p>
  `,
  "rules.round": "Manche {round}",
  "rules.points": "<b>{points}</b> par taupe",
  "rules.last_answer": `
    <p>À la dernière réponse, tu désignes aussi les agents de chaque rival, jusqu’à une main entière, à <b>2
    points</b> chacun. Une lettre fausse ne coûte jamais rien. Les réponses sont définitives et restent scellées, avec
    leurs points, jusqu’à la fin. On additionne alors le tout : le plus haut total gagne, et en cas d’égalité la
    victoire est partagée.</p>
  `,
  "rules.deduction": "<h2>Une déduction</h2>",
  "rules.notes": `
    <h2>Tes notes</h2>
    <p>Le <b>tableau des joueurs</b> classe chaque indice sous l’agence qu’il concerne. Ta <b>grille d’enquête</b>,
    que personne d’autre ne voit, va de A à Z pour chaque rival et pour les taupes. Dans l’un ou l’autre, touche une
    lettre pour la marquer non, oui ou peut-être, ou effacer sa marque. Tes agents et les réserves dévoilées sont déjà
    marqués, et tes réponses partent de tes marques.</p>
    <p>Le salon peut activer l’<b>assistant</b>, qui écrit en bleu. <i>Aides</i> dit où regarder quand tu le demandes,
    et donne l’étape si tu insistes. <i>Faits</i> montre tout ce que prouvent tes indices, et suggère un mot sur
    demande : touche une lettre prouvée pour voir pourquoi. <i>Chances</i> ajoute la probabilité exacte de tout le
    reste.</p>
  `,
  "rules.teams": `
    <h2>En équipes</h2>
    <p>Avec des équipes, chacune des 3 à 5 agences est une équipe, avec une main, une grille et sa propre discussion.
    Les coéquipiers se voient taper, et peuvent <b>proposer</b> un mot aux autres. Chacun peut donner l’indice de
    l’équipe ou sceller sa réponse. Si deux le font en même temps, seul le premier compte.</p>
    <p>Une lettre sans marque que tu choisis pour une réponse est marquée peut-être, et apparaît ainsi dans les
    réponses de ton équipe.</p>
  `,
  "rules.tips": `
    <h2>Les ficelles du métier</h2>
    <ul>
    <li>Un 0 est un excellent résultat : il écarte toutes les lettres du mot.</li>
    <li>Pour interroger sur une ou deux lettres seulement, complète le mot avec tes propres agents : ils n’ajoutent
    rien au chiffre.</li>
    <li>Change une lettre d’un indice précédent, et compare les chiffres.</li>
    <li>Une lettre qui est à un rival n’est à personne d’autre. Barre-la sur les autres lignes.</li>
    <li><verbatim>K</verbatim>, <verbatim>W</verbatim>, <verbatim>X</verbatim> et <verbatim>Z</verbatim> sont des
    taupes aussi souvent que <verbatim>E</verbatim>. Place-les tôt.</li>
    <li>Remplis toutes les cases de la dernière réponse. Tenter sa chance est gratuit.</li>
    </ul>
  `,
  "sample.hand": "BCDGMUZ",
  "sample.opening": "CHIEN",
  "sample.none": "PORTE",
  "sample.one": "FORTE",
  "sample.two": "FILOU",
  "sample.nobody": "BRUTE",
  "example.opening": `
    Avec la main ci-dessus, <verbatim>CHIEN</verbatim> convient. <verbatim>PORTE</verbatim> ne contient aucun de tes
    agents, et <verbatim>BOMBE</verbatim> répète une lettre.
  `,
  "example.one": `
    Il a une lettre de <verbatim>FORTE</verbatim>. Quatre sont déjà barrées, donc <verbatim>F</verbatim> est à lui.
  `,
  "example.two": `
    Il a deux lettres de <verbatim>FILOU</verbatim>. <verbatim>U</verbatim> est à toi, <verbatim>O</verbatim> est
    barré et <verbatim>F</verbatim> est l’une des deux. L’autre est <verbatim>I</verbatim> ou <verbatim>L</verbatim>.
  `,
  "deal.you": "Toi",
  "deal.first_rival": "Ben",
  "deal.second_rival": "Cléo",
  "deal.spares": "Réserves",
  "deal.rogues": "Taupes",
  "deal.hidden": "{count, plural, one {# lettre cachée} other {# lettres cachées}}",
  "example.none": `
    Tu interroges Ben sur <verbatim>PORTE</verbatim>, et le chiffre est 0. Aucune de ces cinq lettres n’est à lui :
    barre-les.
  `,
  "example.nobody": `
    Cléo n’a aucune lettre de <verbatim>BRUTE</verbatim>. Donc <verbatim>R</verbatim>, <verbatim>T</verbatim> et
    <verbatim>E</verbatim> ne sont ni à elle, ni à Ben, ni à toi : chacune est en réserve, ou c’est une <b>taupe</b>.
  `,
} as const;
