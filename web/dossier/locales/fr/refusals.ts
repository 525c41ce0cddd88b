export default {
  "wordde.three_rogues": "Désigne exactement trois lettres différentes comme taupes",
  "wordde.agents_too_soon": "Les agents des rivaux ne se désignent qu’à la dernière réponse",
  "wordde.agents_of_opponents": "Ne désigne que les agents de tes rivaux",
  "wordde.too_many_agents": "Désigne au plus {most} agents par rival",
  "wordde.not_letters": "Une réponse ne contient que des lettres de {first} à {last}",
  "wordde.not_an_agent": "La grille n’a que des lettres de {first} à {last}",
  "wordde.letter_twice": "Ne désigne chaque lettre qu’une fois",
  "wordde.bad_target": "Choisis quelqu’un d’autre à interroger",
  "wordde.no_such_row": "La grille a une ligne par rival et une pour les taupes",
  "wordde.clue_played": "{word} a déjà été joué : chaque indice demande un nouveau groupe de lettres",
  "wordde.same_letters":
    "{word} a les mêmes lettres que {earlier} : chaque indice demande un nouveau groupe de lettres",
  "wordde.no_own_agent": "{word} ne contient aucun de tes agents : une ouverture en demande au moins un",
  "wordde.assist_off": "Il n’y a pas d’assistant dans cette partie",
  "wordde.hints_only": "Dans cette partie, l’assistant ne donne que des aides",
  "wordde.no_hints": "Dans cette partie, l’assistant ne donne pas d’aides",
  "wordde.no_clue_due": "Ce n’est pas à toi de donner un indice",
  "wordde.opening_first": "Les ouvertures viennent d’abord",
  "wordde.time_to_ask": "C’est le moment des questions",
  "wordde.time_to_answer": "C’est le moment de désigner les taupes",
  "wordde.game_over": "La partie est finie",
  "wordde.teammate_first": "Quelqu’un de ton équipe a déjà joué ce coup",
  "wordde.no_teammate": "Il n’y a personne dans ton équipe à qui le proposer",
  "wordde.nothing_to_propose": "Ton équipe n’a pas d’indice à choisir pour l’instant",
  "wordde.too_few_teams": "Il manque {missing, plural, one {# équipe} other {# équipes}} pour WordDe Challenge",
  "wordde.already_opened": "Tu as déjà donné ton indice d’ouverture",
  "wordde.not_your_turn": "Ce n’est pas ton tour",
  "wordde.already_answered": "Ta réponse est donnée, et elle est définitive",
  "wordde.repeated_letter": `
    {word} répète {letter} : une ouverture demande {length, plural, =4 {quatre} =5 {cinq} =6 {six} other {#}} lettres
    différentes
  `,
} as const;
