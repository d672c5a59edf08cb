## In the chat

button-touch-table = 🃏 Abrir a mesa
button-touch-table-short = 🃏 Mesa
sign-touch-table = 🃏
hand-at-the-touch-table = Você está com a mesa aberta, então eu não aviso nada por aqui. Quando você fechar, suas cartas voltam para cá.
touch-offer = Prefere tocar nas cartas? É no botão 🃏
touch-way-in = Toque no botão para abrir a mesa.

## Refusals

refusal-bad-frame = Não entendi o que a página mandou, e nada mudou. Feche a mesa e abra de novo.
refusal-not-from-telegram = Não consegui confirmar quem é você. Feche a mesa e abra de novo pelo botão, no Telegram.
refusal-table-closed = Esta mesa só abre para quem joga nela, ou para quem está no grupo dela.

## What the bot sends to the page

touch-wait-turn = É a vez de { $name }.
touch-wait-answer = Falta { $name } responder.
touch-choose-plan = 📌 <b>Escolha a jogada que fica pronta.</b> Eu jogo na sua vez, se o alvo não mudar.
button-touch-hint = 💡 Dica
button-touch-leave = 🚪 Sair da partida
touch-leave-confirm = Sair mesmo? Um robô joga no seu lugar.
touch-leave-alone-confirm = Sair mesmo? A partida acaba.
touch-lobby-seated = Na mesa: { $names }.
touch-lobby-waiting = Falta a resposta de { $names }.
touch-lobby-in-the-chat = As cartas aparecem aqui assim que a partida começar. As opções ficam na conversa.
touch-the-deal = Começo da partida
touch-history-next = Avance para rever a partida, uma jogada por vez.
touch-review-last = Não tem mais nada para apontar nesta partida.
touch-review-next = Toque em 🔍 para ver onde dava para jogar melhor.

## The page's own words. It fills in $n itself, so none can choose a plural.

page-loading = Abrindo a mesa…
page-offline = Sem conexão. Tentando de novo…
page-replaced = Você abriu mesas demais, e esta foi fechada.
page-failed = Não consegui mostrar a mesa. A partida continua na conversa.
page-try-again = Tentar de novo
page-to-the-chat = Voltar para a conversa
page-close = Fechar
page-never-mind = Deixa pra lá
page-skip = Adiantar ⏭
page-missed = Enquanto você não estava na mesa:
page-story = O que aconteceu
page-no-story = Ainda não aconteceu nada.
page-more-news = 📜 Ler tudo
page-help = Ajuda
page-menu = Opções
page-react = Reagir
page-sound = Som
page-reactions = Ver as reações dos outros
page-waiting = É a sua vez também em
page-watching = Você está assistindo
page-computer = robô
page-points = { $n } pontos
page-held = Cartas na mão: { $n }
page-held-short = { $n } na mão
page-draws-itself = Não precisa comprar: a sua mão se completa sozinha.
page-draws-by-button = Para comprar, toque em Repor a mão depois de jogar.
page-drawn = nova
page-hand = Sua mão
page-empty-hand = Suas cartas acabaram.
page-no-cards = sem cartas
page-deck = baralho
page-pile = descarte
page-round = rodada { $n }
page-next-round = Continuar
page-no-set = nada à mostra
page-all-locked = tudo trancado
page-no-drink = sem bebida
page-top = Em cima: pode ser roubado
page-beneath = Embaixo: cobertos por enquanto
page-vault = Trancados: ninguém rouba
page-rotten = Tira pontos
page-earlier = Rodadas anteriores
page-forgot = Esqueceu de repor a mão
page-points-beneath = { $n } embaixo
page-points-locked = { $n } trancados
page-total = Total
page-now-tap = Toque no que está aceso para jogar, ou na mesma carta para cancelar.
page-only-discard = Agora, essa carta só pode ser descartada.
page-follow-the-lesson = Aqui no tutorial, toque onde está o 👆
page-not-your-turn = Espere a sua vez.
page-only-the-ends = De cada mão, só dá para virar a menor ou a maior.
page-face-down = carta virada para baixo
page-noted = Carta virada para baixo. Pelo que já saiu, ela é { $n }.
page-until = até { $n }
page-see-the-table = Ver a mesa
page-see-the-result = Ver o resultado
page-previous = Jogada anterior
page-next = Próxima jogada
page-next-moment = Próximo momento da análise
page-turn = Jogada
page-reviewing = Analisando a partida…
