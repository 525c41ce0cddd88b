export default {
  "rules": `
    <p>Três letras viraram traidoras. O Caso é o WordDe Challenge para um só jogador: descubra quais são com o mínimo de
    perguntas.</p>
    <h2>A distribuição</h2>
    <p>Você tem sete letras, assim como seus dois rivais calados, Ana e Beto. Outras duas são da reserva e ficam à
    vista. As três que sobram são as traidoras.</p>
    <h2>As pistas</h2>
    <p>Uma pista é uma palavra e um número: quantas letras da palavra aquele rival tem.</p>
  `,
  "sample.word": "CORTE",
  "sample.own": "CO",
  "sample.out": "R",
  "example": "Beto tem duas destas cinco letras. O C e o O são seus, e outra pista descarta o R. Então são o T e o E.",
  "rest": `
    <p>Toque em uma letra, na pista ou no tabuleiro, para marcá-la com não, sim ou talvez. As marcas são só anotações
    suas. A letra que não é sua, nem da reserva, nem da Ana, nem do Beto é traidora.</p>
    <h2>Um caso completo</h2>
    <ul>
    <li>Você começa com duas pistas sobre cada rival.</li>
    <li>Pergunte a qualquer um dos dois sobre uma palavra de cinco letras, até 15 vezes. Cada palavra precisa de um novo
    conjunto de letras.</li>
    <li>Acuse três letras quando quiser. Uma acusação errada custa duas perguntas, e encerra o caso se você tinha menos
    que isso.</li>
    <li>Sua pontuação é o número de perguntas usadas. A meta é o que o mestre gastou na mesma distribuição, mais duas, e
    no máximo 15.</li>
    </ul>
    <h2>Lições e treinos</h2>
    <p>Cinco lições curtas ensinam os cinco tipos de passo. No treino, as pistas já vêm todas, não há perguntas e acusar
    não custa nada. Você nunca depende de sorte.</p>
    <ul>
    <li>No <b>nível 1</b>, basta olhar uma pista por vez.</li>
    <li>No <b>nível 2</b>, é preciso comparar duas pistas com letras em comum.</li>
    <li>No <b>nível 3</b>, é preciso fazer uma suposição e vê-la contrariar uma pista.</li>
    </ul>
    <p><b>Dica</b> diz onde olhar, e <b>Mostrar</b> dá o passo. Se houver uma marca errada, ela é apontada primeiro.
    Depois de marcar uma letra, toque em <b>Por que</b>, abaixo do tabuleiro, para ver a prova.</p>
  `,
} as const;
