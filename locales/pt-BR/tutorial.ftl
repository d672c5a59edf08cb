### Tutorials. In a lesson, $one and $two are the computers in seats 1 and 2.

command-tutorial = tutorial
command-tutorial-about = Aprender jogando, em 2 minutos
tutorial-which =
    🎓 <b>Aprenda jogando</b>
    Uma partida de 2 minutos, no privado, em que eu ensino uma coisa por jogada. Qual jogo?
tutorial-place = tutorial
tutorial-done = O tutorial não conta no ranking. Que tal uma partida de verdade, no nível fácil?
lesson = 🎓 { $number }/{ $last } · { $text }
refusal-follow-the-lesson = Numa partida de verdade, essa também vale! Aqui no tutorial, toque no botão com 👉
button-tutorial = 🎓 Tutorial
button-learn-game = 🎓 Aprender { $game }
button-play-for-real = ▶️ Jogar de verdade
cafe-lesson-pair = <b>Faça um par.</b> Vence quem baixar mais pontos, e dois doces iguais formam um conjunto. Toque no botão com 👉 para baixar seus Brigadeiros.
cafe-lesson-wild = <b>Use um coringa.</b> As bebidas fazem par com qualquer doce, e valem muito. Junte o Pudim (20) com o Café (50).
cafe-lesson-cover = <b>Cubra o que vale mais.</b> Só o conjunto de cima pode ser roubado, e o seu vale 70! Baixe os Biscoitos por cima dele.
cafe-lesson-steal = <b>Roube!</b> { $two } tem Sonho por cima, e você tem Sonho na mão. Jogue um: se não houver defesa, o conjunto é seu.
cafe-lesson-defend = <b>Defenda.</b> Agora { $one } quer o seu Sonho. Responda com outro, ou com um coringa. Quem jogar por último leva tudo.
cafe-lesson-special = <b>Jogue uma carta especial.</b> Esta tranca tudo o que você baixou. Quando acabam as cartas de todos, a partida termina.
cafe-tutorial-done = 🎓 <b>Você já sabe jogar!</b> Falta só isto: dá para fazer par com a carta do descarte, e quem não tem jogo descarta uma. O botão ❓ Cartas explica as outras especiais.
trio-lesson-own_end = <b>Ache três iguais.</b> De cada mão, só vale virar a menor ↓ ou a maior ↑. Comece pela sua menor, no 👉
trio-lesson-rival_end = <b>Saiu um 1.</b> Vale pedir aos outros também. Se { $one } tiver um 1, ele é a menor da mão.
trio-lesson-center = <b>Outro 1!</b> Enquanto sair igual, você continua. O terceiro pode estar no centro: arrisque a A.
trio-lesson-miss = <b>Na sua vez, você virou um 7 e errou:</b> tudo volta, e a vez passa. Depois, { $two } achou um 1 na I! Recomece pelo seu.
trio-lesson-remember = <b>Use a memória.</b> A carta que alguém vira serve para você também: o 1 está na carta I do centro.
trio-lesson-trio = <b>Feche o trio.</b> O terceiro 1 você já viu: é a menor de { $one }.
trio-lesson-sevens = <b>O trio é seu!</b> Com três trios você vence, mas o de 7 vence sozinho. E você já viu um 7 na A…
trio-lesson-second_seven = <b>Faltam dois.</b> { $one } acabou de virar um 7 na C.
trio-lesson-win = <b>Falta um!</b> { $two } virou o último 7 na G.
trio-tutorial-done = 🎓 <b>Você já sabe jogar!</b> Preste atenção nas cartas viradas, e lembre que as mãos ficam sempre em ordem.
tutorial-seed = Neste treino as cartas são sempre as mesmas. Código do baralho: <code>{ $seed }</code>.
