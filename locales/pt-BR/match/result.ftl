### How a match ends.

hints-taken =
    { $count ->
        [one] 💡 Partida jogada com 1 dica.
       *[other] 💡 Partida jogada com { $count } dicas.
    }
rivalry = ⚔️ Placar por convite: você { $ahead } × { $behind } { $name }
pair-score = 🏆 <b>Placar a dois: { $one } { $ahead } × { $behind } { $other }</b>
pair-score-stays = 🏆 <b>O placar a dois continua: { $one } { $ahead } × { $behind } { $other }</b>
result-under-score = { $winners } no { $game }!
result-under-score-yours = Você venceu no { $game }! 🎉
tally = Vitórias de hoje: { $wins }.

ending-soon = ⚠️ Se ninguém mexer, eu encerro a partida. ⏳ { $when }
winners =
    { $count ->
        [one] { $names } venceu
       *[other] { $names } empataram e venceram
    }
game-over = 🏁 <b>Fim de jogo: { $winners }!</b>
game-over-won = 🏁 <b>Fim de jogo: você venceu!</b>
stand-in-of = Robô de { $name }

counts = <i>Esta partida { $clauses }.</i>
counts-for-nobody = <i>Esta partida não vale para o ranking: para valer, pelo menos duas pessoas precisam jogar.</i>
counts-went-back = <i>Esta partida não vale para o ranking: ela voltou de um backup, e as cartas podem ter sido vistas.</i>
counts-as-last =
    vale como último lugar para { $names }, que { $count ->
        [one] não ficou até o fim ou jogou
       *[other] não ficaram até o fim ou jogaram
    } menos da metade das vezes
counts-without-gain = vale para { $names } sem dar vitória nem subir a nota, porque acabou durante a viagem
counts-trip = não vale para { $names }, por causa da viagem
counts-voted = não vale para { $names }, porque um robô jogou a maioria das vezes a pedido de uma pessoa só
counts-remover =
    vale sem dar vitória nem subir a nota para { $names }, que { $count ->
        [one] tirou
       *[other] tiraram
    } alguém no meio do jogo
counts-losing-remover =
    vale como último lugar para { $names }, que { $count ->
        [one] tirou
       *[other] tiraram
    } alguém que estava na frente
counts-suspect = vale sem dar vitória nem subir a nota para { $names }: é a regra para admins, quando não sei quem tirou alguém do grupo
counts-losing-suspect = vale como último lugar para { $names }: é a regra para admins, quando não sei quem tirou do grupo alguém que estava na frente
counts-conceded = vale a favor de { $names }, que teve que sair quando estava na frente
counts-put-out = não vale para { $names }, porque houve uma expulsão no meio do jogo
counts-no-turn =
    não vale para { $names }, que { $count ->
        [one] não chegou
       *[other] não chegaram
    } a ter vez
counts-no-rival = não vale para { $names }, porque nenhuma outra pessoa jogou metade das vezes
result = 🏆 <b>{ $winners } no { $game }!</b>
result-seed = Semente do sorteio: <code>{ $seed }</code>
result-played-out = Robôs jogaram o resto, porque a partida não pode ficar sem resultado depois de tirarem quem está na frente.

ending-cancelled = A partida foi cancelada.
ending-reopen = Quem estava na mesa pode reabrir até { $when }
ending-left-alone = Você saiu, então encerrei a partida.
ending-expired = Ninguém começou a partida, então fechei a mesa.
ending-abandoned = A partida ficou parada tempo demais, então encerrei.
ending-deserted = Todo mundo saiu, então encerrei a partida.
ending-set-aside = Não consegui ler esta partida, então deixei guardada. Quem cuida do bot pode procurar por <code>{ $id }</code>.
tutorial-seed = Neste treino as cartas são sempre as mesmas. Código do baralho: <code>{ $seed }</code>.

button-undo = ↩️ Reabrir a partida
button-rematch = 🔁 Revanche
button-ranking = 📊 Ranking
result-yours = 🏆 <b>Você venceu no { $game }!</b> 🎉
result-place = { $place } <b>{ $name }</b>: { $trophies }
round-over = 🏁 <b>Fim da rodada { $number }!</b>
podium-pair-score = { $one } { $ahead } × { $behind } { $other }
podium-round = Rodada { $number }
podium-points = { $points } pontos
podium-this-round = { $points } nesta rodada
podium-stand-in = um robô jogou
ratings-changed = No ranking, { $changes }.
rating-rose =
    { $change ->
        [one] { $name } subiu 1 ponto
       *[other] { $name } subiu { $change } pontos
    }
rating-fell =
    { $change ->
        [one] { $name } caiu 1 ponto
       *[other] { $name } caiu { $change } pontos
    }
rating-held = { $name } ficou igual
tally-entry = { $name } tem { $wins }
