refusal-stops-enough = Você já parou a partida várias vezes. Dá para parar de novo depois da próxima jogada.
refusal-rematch-in-group = Já faz tempo. Para jogar de novo, peça a revanche lá no grupo.
fact-slowed_after_a_stop = ⏱ A partida ficou muito tempo parada, então voltou sem pressa.
