export default {
  "letters.none": "aucune",
  "letters.count": "chiffre {count}",
  "letters.graded": "{letter} {right, select, true {juste} other {fausse}}",
  "folders.label": "Tableau des joueurs",
  "folder.label": "Indices sur {who}",
  "folder.yours": "toi",
  "folder.empty": "Pas encore d’indice",
  "folder.stamp": "CONFIDENTIEL",
  "clue.opening": "ouverture",
  "clue.opened_by": "<unseen>ouvert par</unseen> {who}",
  "clue.asked_by": "<unseen>par</unseen> {who}",
  "clue.for_team": "{who} pour les {team}",
  "board.label": "Grille d’enquête",
  "board.keys":
    "Déplace-toi avec les flèches. Espace marque une lettre non, oui ou peut-être, ou explique une lettre prouvée.",
  "board.behind": "Examen du dernier indice…",
  "row.rogues": "Taupes",
  "row.label": "Agents de {who}",
  "row.found": "{found} sur {places}",
  "row.overfull": "{found} marquées oui : {extra} de trop",
  "legend.tap": "Touche :",
  "legend.why": "Pourquoi <verbatim>{letter}</verbatim> ?",
  "legend.no": "{sample} non",
  "legend.yes": "{sample} oui",
  "legend.maybe": "{sample} peut-être",
  "legend.own": "{sample} à toi",
  "legend.facts": "Prouvé {no} non {yes} oui : touche pour voir",
  "legend.odds": "Prouvé {no} non {yes} oui. Chiffres en %",
  "cell.label": "{row}, {letter} : {state}",
  "cell.own": "ton propre agent",
  "cell.spare": "en réserve",
  "cell.nobody": "pas un agent",
  "cell.marked": "{mark, select, no {marquée non} yes {marquée oui} maybe {marquée peut-être} other {non marquée}}",
  "cell.proven": "{holds, select, true {oui, prouvé} other {non, prouvé}}",
  "cell.chance": "{percent} % de chances",
  "cell.contradicted": "ta marque contredit les indices",
  "cell.nowhere_else":
    "{kind, select, rogue {barrée chez tous les rivaux} other {barrée sur toutes les autres lignes}}",
  "cell.elsewhere": "marquée {kind, select, rogue {comme taupe} team {chez les {who}} other {chez {who}}}",
  "why.nobody": "<verbatim>{letter}</verbatim> n’est pas un agent dans cette langue, et ne compte donc pour personne.",
  "why.given": `
    {letters} {given, select, own {{count, plural, one {est ton agent, et ne peut} other {sont tes agents, et ne
    peuvent}}} other {{count, plural, one {est en réserve, et ne peut} other {sont en réserve, et ne peuvent}}}} donc
    pas être {kind, select, rogue {{count, plural, one {une taupe} other {des taupes}}} team {aux {who}} other {à
    {who}}}.
  `,
  "why.chance": `
    <verbatim>{letter}</verbatim> a {percent} % de chances d’être {kind, select, rogue {une taupe} team {aux {who}}
    other {à {who}}}.
  `,
  "why.proven": `
    {wrong, select, true {Vérifie ta marque. } other {}}<verbatim>{letter}</verbatim> {holds, select, true {est} other
    {n’est pas}} {kind, select, rogue {une taupe} team {aux {who}} other {à {who}}}. Touche la lettre pour voir
    pourquoi.
  `,
  "picker.label": "Lettres pour {row}",
  "picker.letter": "{letter} : {state}",
  "entry.suggest": "Suggérer",
  "opening.label": "Ton indice d’ouverture",
  "opening.send": "Donner l’indice",
  "opening.rule": "{length, plural, =5 {Cinq} other {#}} lettres différentes, dont au moins une à toi",
  "opening.count": "Tout le monde verra le mot et son chiffre : {count}",
  "opening.none_yours": "Aucune de ces lettres n’est à toi",
  "opening.repeats": "Une ouverture ne peut pas répéter {letters}",
  "question.label": "Mot à soumettre à {who}",
  "question.send": "Interroger {who}",
  "question.hint": "Combien de ces lettres sont {kind, select, team {aux {who}} other {à {who}}} ?",
  "question.early": "En attendant, tu peux taper ton prochain mot",
  "question.repeats": `
    {letters} {count, plural, one {est en double : elle ne compte} other {sont en double : elles ne comptent}} qu’une
    fois
  `,
} as const;
