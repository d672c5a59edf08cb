### Tournaments. Only the champion's message may start with 🏅.

tournament-title = 🏟 <b>Torneio de { $game }</b>
tournament-round = rodada { $number } de { $rounds }
tournament-final = a final
tournament-place-name = torneio
# These words are skipped among the options, as in "/torneio de trio com 3 rodadas e 4 lugares".
tournament-filler-words = de com e

## Signing up

tournament-format =
    { $rounds ->
        [one] É 1 rodada
       *[other] São { $rounds } rodadas
    } em mesas de { $seats }, e os { $seats } melhores jogam a final.
tournament-length = O torneio todo leva { $length }.
tournament-scoring = Em cada mesa, o 1º faz { $points } pontos, e vai caindo até 0 para o último.
tournament-tie-break = Desempate: mais vitórias, depois adversários mais fortes, depois sorteio.
tournament-signed-up = <b>No torneio</b> ({ $count } de até { $most }): { $names }.
tournament-missing =
    <b>Quem quer jogar, toque em Entrar.</b> { $count ->
        [one] Falta pelo menos 1 pessoa.
       *[other] Faltam pelo menos { $count } pessoas.
    }
tournament-ready = <b>Quem quer jogar, toque em Entrar.</b> Depois, { $name } começa o torneio.
tournament-full = <b>Lotou!</b> Agora é só { $name } começar o torneio.
tournament-open-private =
    { $count ->
        [one] { $names }, abra o privado, para eu dizer qual é a sua mesa.
       *[other] { $names }, abram o privado, para eu dizer qual é a mesa de cada um.
    }
tournament-one-at-a-time = Já tem um torneio aberto aqui, e é um de cada vez. Quem organiza pode mudar ou cancelar em <b>Opções</b>.

## A round, and the break after it

tournament-table =
    { $number ->
        [0] A mesa
       *[other] A mesa { $number }
    }
tournament-table-playing = ⏳ <b>{ $table } está jogando</b>: { $names }.
tournament-table-over = ✅ { $table } já acabou.
tournament-table-cut-short = ⏹ { $table } foi encerrada antes do fim, e robôs jogaram o resto para dar os pontos.
tournament-then-round = Depois vem a rodada { $number }, e ainda dá para entrar.
tournament-then-final = Depois vem a final.
tournament-final-decides = <b>{ $names } estão jogando a final.</b> Quem vencer leva o título. No empate, vale a classificação.
tournament-round-over =
    🏁 <b>Acabou a rodada{ $rounds ->
        [one] !
       *[other] {" "}{ $number } de { $rounds }!
    }</b>
tournament-finalists = Vão para a final: <b>{ $names }</b>.
tournament-lost-tie =
    { $count ->
        [one] { $names } ficou de fora no desempate.
       *[other] { $names } ficaram de fora no desempate.
    }
tournament-host-deals = { $name }, é com você: toque em <b>{ $button }</b>. Depois de { $time }, qualquer participante pode começar.
tournament-may-hurry = Se uma mesa demorar demais, { $name } pode encerrar essa mesa em Opções.
tournament-signed-in-private = 🏟 <b>Pronto, você está no torneio de { $game }!</b> Pode voltar para o grupo. Quando a sua mesa começar, as cartas chegam aqui.
tournament-dealing = Já vou dar as cartas.
tournament-too-few-left = Falta gente para continuar. Quem saiu pode voltar: é só tocar em Entrar.
tournament-waiting =
    { $count ->
        [one] ✋ { $names } joga a partir da rodada { $number }.
       *[other] ✋ { $names } jogam a partir da rodada { $number }.
    }
tournament-out =
    { $count ->
        [one] 🚪 { $names } saiu, mas pode voltar.
       *[other] 🚪 { $names } saíram, mas podem voltar.
    }
tournament-no-title =
    { $count ->
        [one] { $names } abriu mão da final, para poder tirar alguém do torneio.
       *[other] { $names } abriram mão da final, para poder tirar alguém do torneio.
    }
tournament-suspected = Não sei quem tirou do grupo alguém que disputava o título. Pela regra para admins, a final fica sem { $names }.
standing = { $place } { $name }: { $points }
standing-goes-on = <b>{ $place } { $name }: { $points }</b>
ladder-heading = Classificação
ladder-finalists = na final
ladder-finalists-so-far = indo para a final, por enquanto
ladder-no-title = sem final
ladder-out = saiu
ladder-playing =
    { $number ->
        [0] jogando
       *[other] na mesa { $number }
    }

## The end

tournament-champion = 🏅 <b>{ $name } venceu o torneio de { $game }!</b> 🎉
tournament-champion-beat = Na final, superou { $names }. O título já está no ranking do grupo.
tournament-others = Depois dos finalistas: { $places }.
tournament-place = { $place } { $name }
podium-tournament = Torneio de { $game }
podium-champion = venceu!
podium-finalist = finalista
tournament-cancelled = O torneio foi cancelado, e ninguém leva o título.
tournament-expired = Ninguém deu as cartas por muito tempo, então fechei o torneio.
tournament-deserted = Todo mundo saiu, então fechei o torneio.
tournament-abandoned = Ninguém jogou a final até o fim, então o torneio acabou sem título.
tournament-tables-go-on = As mesas que estão jogando continuam, como partidas comuns.
ranking-tournaments = 🏟 Quem já venceu torneio: { $names }.
ranking-tournament-champion =
    { $count ->
        [one] <b>{ $name }</b>
       *[other] <b>{ $name }</b> ({ $count } vezes)
    }

## What a table says of its tournament

table-round = torneio, rodada { $number }
table-final = final do torneio
fact-tournament_round =
    🏟 <b>Começou a rodada { $number } de { $rounds } do torneio.</b> { $table ->
        [0] Você joga com { $names }.
       *[other] Você está na mesa { $table }, com { $names }.
    }
fact-tournament_round-final = 🏟 <b>Você está na final do torneio</b>, com { $names }. Quem vencer leva o título!
fact-tournament_cancelled = 🏟 O torneio foi cancelado, e esta mesa continua como uma partida comum.
scored = { $name } fez { $points }
scored-in-the-tournament = 🏟 Pontos no torneio: { $points }.
scored-for-a-stand-in = Quem sai da mesa faz 0, e ninguém sobe de lugar por isso.
result-of-the-final = 🏟 Esta foi a final do torneio.
after-a-round =
    { $last ->
        [1] A classificação e a final seguem no grupo. Quem for para a final recebe as cartas no privado.
       *[0] A classificação está no grupo. Quando a próxima rodada começar, as suas cartas chegam aqui.
    }
after-the-final = O pódio do torneio está no grupo.
ending-played-out = ⏹ <b>Esta mesa foi encerrada antes do fim.</b> Para dar os pontos do torneio, robôs jogaram o resto, de onde ela parou.

## The host's pages

hosting-what-to-change = <b>O que você quer mudar?</b>
hosting-game = <b>Qual é o jogo do torneio?</b>
hosting-mode = Os modos valem para todas as mesas.
hosting-pace = <b>Quanto tempo cada um tem?</b> Fora do ao vivo, cada rodada começa sozinha, e o torneio vira uma liga de dias ou semanas.
hosting-seats = <b>Quantas pessoas em cada mesa?</b> É também quantas vão para a final.
hosting-rounds = <b>Quantas rodadas antes da final?</b> A cada rodada eu misturo as mesas.
hosting-slow-table = <b>Uma mesa está demorando, ou parou?</b> Você pode encerrar essa mesa, para o torneio andar.
hosting-someone-rude = Para tirar alguém do torneio, um admin manda /tirar e o nome da pessoa.
hosting-end-for-sure =
    <b>Encerrar a mesa de { $names }?</b>
    Robôs jogam o resto na hora, de onde ela parou. Esse resultado vale para o torneio, mas não para o ranking do grupo. Não dá para desfazer.
hosting-own-table = ⚠️ Você joga nessa mesa. Para ninguém ganhar com isso, quem encerra faz no máximo { $points } pontos de torneio nesta rodada.
hosting-own-final = ⚠️ Você joga essa final. Se encerrar, abre mão do título.
hosting-cancel-for-sure = <b>Cancelar o torneio?</b> Ninguém leva o título, e não dá para desfazer.

## Answers and refusals. Each fits a pop-up, which holds 200 characters.

toast-tournament-joined-early = Você está no torneio!
toast-tournament-joined-late = Você está no torneio, e joga a partir da próxima rodada!
toast-tournament-joined-final = Você está de volta, com os pontos que fez. Agora só falta a final.
toast-tournament-left = Você saiu do torneio. Para voltar, toque em Entrar.
toast-board = A classificação está aqui embaixo, na última mensagem.
refusal-tournament-already-in = Você já está no torneio. Quando a sua mesa começar, eu aviso.
refusal-tournament-begun = O torneio já começou, e as regras ficam como estão.
refusal-tournament-final-on = A final já começou. Se ela parou, encerre a final em Opções.
refusal-tournament-full = O torneio lotou: nas mesas que o grupo tem livres cabem { $limit } pessoas.
refusal-tournament-host-only = Só { $name }, que organiza o torneio, ou um admin do grupo pode fazer isso.
refusal-tournament-in-a-group = Torneio é para um grupo. Me ponha no grupo da turma, e mande /torneio por lá.
refusal-tournament-no-computers = O torneio é só entre pessoas, sem robôs. Dá para jogar a partir de 3.
refusal-tournament-not-in = Você não está no torneio.
refusal-tournament-over = Esse torneio já acabou.
refusal-tournament-pace-agreed = Já tem gente que entrou contando com este ritmo, então ele não pode acelerar. Se for o caso, cancele e abra outro torneio.
refusal-tournament-removed = Tiraram você deste torneio. Fica para o próximo!
refusal-tournament-round-on = A rodada ainda não acabou. Se uma mesa parou, quem organiza pode encerrar essa mesa, nas Opções do torneio.
refusal-tournament-table = Esta mesa é do torneio, e as outras esperam por ela: não dá para cancelar, reabrir nem mudar o ritmo. Se precisar, fale com quem organiza.
refusal-tournament-tables-too-small = Com mesas desse tamanho não cabe todo mundo que já entrou.
refusal-tournament-too-few =
    { $count ->
        [one] Ainda falta 1 pessoa para dar as cartas.
       *[other] Ainda faltam { $count } pessoas para dar as cartas.
    }
refusal-tournament-too-late = Agora só falta a final, e não dá mais para entrar. Fica para o próximo!

## Buttons

button-start-tournament = Começar o torneio
button-deal-round = Começar a rodada { $number }
button-deal-final = Começar a final
button-watch-final = 👀 Assistir à final
button-standings = 🏟 Classificação
button-new-tournament = Outro torneio
button-which-tournament = 🏟 O torneio
button-switch-game = Trocar para { $game }
button-term-game = Jogo
button-term-mode = Modo
button-term-pace = Ritmo
button-term-seats = Lugares
button-term-rounds = Rodadas
button-done = Pronto
button-cancel-tournament = Cancelar o torneio
button-end-final = Encerrar a final
button-end-table =
    { $number ->
        [0] Encerrar a mesa
       *[other] Encerrar mesa { $number }
    }
