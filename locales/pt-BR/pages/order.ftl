### Removing somebody, keeping them out of a group's tables, and letting them back in.

order-whom = <b>Quem você quer barrar nas mesas do grupo?</b>
order-nobody-known = Ainda não conheço mais ninguém deste grupo.
order-by-reply = Para barrar quem nunca jogou aqui, responda a uma mensagem da pessoa com /tirar.
order-seat-freed = Pronto, liberei o lugar. Se for o caso, um admin pode barrar essa pessoa nas outras mesas também.
that-person = essa pessoa
person-by-id = Pessoa nº { $id }

## The question

order-remove = <b>Tirar { $name }?</b>
order-keep-out = <b>Barrar { $name }?</b>
order-from-lobby = A pessoa perde o lugar, e não entra mais nessa mesa.
order-from-match = Um robô assume o lugar, e a pessoa não volta para essa partida.
order-from-tournament = A pessoa sai do torneio. Se estiver jogando, um robô assume o lugar.
order-keeping-out = A pessoa continua no grupo, mas fica fora das mesas, dos torneios e dos rankings daqui, até um admin liberar no /config.
order-keeping-out-too = Um admin também pode <b>barrar</b>: aí ela fica fora de todas as mesas, dos torneios e dos rankings do grupo, até um admin liberar no /config.
order-costs-the_win = ⚠️ Como você joga com { $name }, essa partida não vai dar vitória nem subir a sua nota.
order-costs-the_match = ⚠️ Como { $name } está na sua frente, essa partida vai valer como último lugar para você.
order-costs-a_cancelled_match = ⚠️ Como { $name } estava na sua frente numa partida que ainda dá para reabrir, barrar agora pode deixar você em último lugar nela.
order-costs-points = ⚠️ No torneio, você fica com { $points } pontos no máximo nessa mesa.
order-costs-the_title = ⚠️ Como você disputa o título com { $name }, tirar ou barrar essa pessoa <b>deixa você fora da disputa</b>, sem volta. Se outro admin, que não esteja jogando, fizer isso, você continua nela.

## What was done

order-off-the-table = 🚫 Tirei { $name } da mesa.
order-out-of-the-tournament = 🚫 Tirei { $name } do torneio.
order-kept-out = 🚫 Barrei { $name } nas mesas, nos torneios e nos rankings do grupo. Um admin pode liberar no /config.
told-out-of-the-tournament = 🚫 Tiraram você do torneio em <b>{ $group }</b>. Fica para o próximo!
told-kept-out = 🚫 Um admin de <b>{ $group }</b> barrou você nas mesas, nos torneios e nos rankings de lá. Suas notas ficam guardadas, e voltam se um admin liberar.
told-let-back-in = ✅ Um admin liberou você para jogar de novo em <b>{ $group }</b>.

## In the group's settings

kept-out = 🚫 <b>Pessoas barradas nas mesas, nos torneios e nos rankings</b>
kept-out-undo = Um admin pode liberar aqui embaixo. A pessoa volta a jogar, e volta ao ranking como estava.
kept-out-nobody = Não tem nenhuma pessoa barrada neste grupo.

toast-read-the-cost = Ainda não tirei ninguém: isso mexe com o seu resultado. Leia o aviso na mensagem e, se quiser mesmo, toque de novo.
toast-let-back-in = Pronto, a pessoa pode jogar de novo.
refusal-kept-out = Um admin barrou você nas mesas e nos torneios desse grupo. Só um admin pode liberar.
refusal-already-kept-out = Essa pessoa já está barrada. Para liberar, use /config.

button-someone-else = Outra pessoa…
button-only-table =
    { $number ->
        [0] Tirar só desta mesa
       *[other] Tirar só da mesa { $number }
    }
button-only-tournament = Tirar só do torneio
button-keep-out = Barrar em todas as mesas
button-keep-out-ask = Barrar em todas as mesas…
button-kept-out = 🚫 Pessoas barradas: { $count }
button-let-back-in = Liberar { $name }
