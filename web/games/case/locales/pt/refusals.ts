export default {
  "case.no_such_rival": "Escolha um dos dois rivais para interrogar",
  "case.no_questions": "Este caso já tem todas as pistas necessárias e não permite perguntas",
  "case.out_of_questions": "As {limit} perguntas já foram usadas: acuse três letras ou desista",
  "case.no_accusing": "Para resolver uma lição, basta marcar as letras",
  "case.cell_given": "Essa marca já veio com a lição",
  "case.no_help": "Dicas e provas são só para lições e treinos",
  "case.no_suggestions": "Em um caso, quem escolhe as perguntas é você",
} as const;
