export default {
  "fact": `
    {lead, select, so {Donc } suppose {Supposons : } why {Pourquoi } other {}}{kind, select, rogue {{letters}
    {holds, select, true {{count, plural, one {est une taupe} other {sont des taupes}}} other {{count, plural, one
    {n’est pas une taupe} other {ne sont pas des taupes}}}}} nobody {{letters} {holds, select, true {{count, plural,
    one {n’est} other {ne sont}} à personne} other {{count, plural, one {est} other {sont}} à quelqu’un}}} team {les
    {who} {holds, select, true {ont} other {n’ont pas}} {letters}} other {{who} {holds, select, true {a} other {n’a
    pas}} {letters}}}{lead, select, why {} other {.}}
  `,
  "fact.would": `
    Alors {kind, select, rogue {{holds, select, true {on compterait} other {on ne compterait pas}} {letters} parmi les
    taupes} nobody {{holds, select, true {personne n’aurait} other {quelqu’un aurait}} {letters}} team {les {who}
    {holds, select, true {auraient} other {n’auraient pas}} {letters}} other {{who} {holds, select, true {aurait}
    other {n’aurait pas}} {letters}}}.
  `,
  "fact.own": "Tu as {letters}.",
  "fact.spare": "{letters} {count, plural, one {est en réserve} other {sont en réserve}}.",
  "fact.nobody": "{letter} n’est pas un agent, et ne compte donc pour personne.",
  "fact.given": "Cette marque était fournie avec la leçon.",

  "clue.count": `
    {but, select, true {Mais } other {}}{word} {count, plural, =0 {ne contient aucune lettre} one {contient # lettre}
    other {contient # lettres}} {kind, select, team {des} other {de}} {who}.
  `,
  "found.all": "{count, plural, one {C’est} other {Ce sont}} {letters}.",
  "left.enough": "Il en reste tout juste {count}.",

  "place.one": "Chaque lettre est à un seul endroit.",
  "place.last": "Il ne reste qu’un endroit.",

  "size.total": `
    {but, select, true {Mais } other {}}{kind, select, rogue {{size} lettres sont des taupes} nobody {{size} lettres
    ne sont à personne : les taupes et les réserves cachées} team {les {who} ont {size} lettres} other {{who} a {size}
    lettres}}.
  `,
  "size.inside": `
    {inside, plural, =0 {Aucune n’est} one {# est} other {# sont}} dans {words}, donc {rest, plural, =0 {il n’y en a
    pas d’autre} one {il y en a # autre} other {il y en a # autres}}.
  `,

  "overlap.most": `
    Donc, parmi {shared}, {bound, plural, =0 {aucune ne peut} one {# au plus peut} other {# au plus peuvent}} être
    {kind, select, team {aux} other {à}} {who}.
  `,
  "overlap.least": `
    Donc, parmi {shared}, au moins {bound, plural, one {# est} other {# sont}} {kind, select, team {aux} other {à}}
    {who}.
  `,
  "overlap.gives_most":
    "{bound, plural, =0 {Aucune ne peut} one {# au plus peut} other {# au plus peuvent}} venir de {shared}.",
  "overlap.gives_least": "Au moins {bound} {bound, plural, one {vient} other {viennent}} de {shared}.",
  "overlap.rest": "Le reste vient forcément des autres lettres.",
  "overlap.full": "Il n’y a plus de place pour d’autres.",

  "suppose.try": "Fais une hypothèse, et regarde où elle mène.",
  "suppose.wrong": "C’est impossible, donc l’hypothèse était fausse.",
  "broken.too_many": "Avec {letters}, il y en aurait {count} : c’est trop.",
  "broken.too_few": "Sans {letters}, il n’en resterait pas assez.",
  "broken.short": "Il ne resterait pas assez de lettres.",
  "broken.twice": "{letter} serait à deux endroits à la fois.",
  "broken.nowhere": "{letter} serait exclue partout, or elle est forcément quelque part.",

  "hint.clue":
    "Regarde {words}, dans le dossier {kind, select, team {des} other {de}} {who}. On peut en tirer une certitude.",
  "hint.place": "Regarde {letters} sur chaque ligne. Chaque lettre est à un seul endroit.",
  "hint.size": `
    {kind, select, rogue {Compte les taupes} team {Compte les lettres des {who}} other {Compte les lettres de
    {who}}}{cited, select, true {, dans {words} et en dehors} other { : combien sont trouvées, et combien restent
    possibles}}.
  `,
  "hint.overlap":
    "Compare {words}, dans le dossier {kind, select, team {des} other {de}} {who}. Ils ont des lettres en commun.",
  "hint.suppose": `
    Fais une hypothèse sur {letters} dans la ligne {kind, select, rogue {des taupes} team {des {who}} other {de
    {who}}}, et regarde si quelque chose cloche.
  `,
  "hint.wrong": `
    Ta marque sur {letters} dans la ligne {kind, select, rogue {des taupes} team {des {who}} other {de {who}}} est
    fausse.{cited, select, true { Regarde encore {words}.} other {}}
  `,
  "hint.clash": "Tes marques ne peuvent pas être toutes justes.",
  "hint.solved": "Tu as trouvé les trois taupes, et les indices le prouvent.",
  "hint.stuck": "Il n’y a plus rien à marquer pour l’instant. Il faut un autre indice.",
  "hint.mark": "{holds, select, true {Marquer {letters} oui} other {Barrer {letters}}}",

  "proof.open": "Les indices ne prouvent rien sur {letter} : cette marque est une hypothèse.",
  "proof.too_long": "Ensemble, les indices le prouvent, mais il faut plus d’une hypothèse pour le montrer.",
  "proof.against": "Ta marque dit le contraire.",

  "panel.hint": "Aide",
  "panel.proof": "Preuve",
  "panel.page": "Étape {page} sur {pages}",
  "panel.back": "Étape précédente",
  "panel.next": "Suite",
  "panel.show": "Montre-moi",
  "panel.rub_out": "L’effacer",
  "panel.close": "Fermer",
  "panel.retry": "Réessayer",
} as const;
