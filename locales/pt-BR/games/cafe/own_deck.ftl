### A chat's own Café deck. `$where` is group or private, and `$whose` may also be built-in.

deck-title =
    { $whose ->
        [group] ☕ <b>O baralho do grupo</b>
        [private] ☕ <b>O seu baralho</b>
       *[built-in] ☕ <b>O baralho padrão do Café</b>
    }
deck-size =
    { $where ->
        [private] São { $count } cartas. Contra dois robôs, a partida leva { $length }.
       *[group] São { $count } cartas. Com três pessoas, a partida leva { $length }.
    }
deck-change =
    { $where ->
        [private] ✏️ Para mudar, mande uma carta por linha, com o nome, os pontos e quantas cartas:
       *[group] ✏️ Para mudar, um admin manda uma carta por linha, com o nome, os pontos e quantas cartas:
    }
deck-example-change = Pudim, 25, 8
deck-how =
    { $where ->
        [private] ✏️ <b>Para mudar o seu baralho</b>, copie a lista, mexa no que quiser e mande de volta. Cada linha tem o nome, os pontos e quantas cartas.
       *[group] ✏️ <b>Para mudar o baralho</b>, um admin copia a lista, mexe no que quiser e manda aqui. Cada linha tem o nome, os pontos e quantas cartas.
    }
deck-how-more =
    • Com 0 cartas, ela sai do baralho.
    • Um nome novo cria um doce. Aí saem os doces comuns (os que só valem pontos) que não estiverem na lista.
    • Para criar um coringa, diga no fim da linha:
deck-example-new = Quindim, 15, 10
deck-example-wild = Suco, 30, 2, coringa
deck-new = novo
deck-wild = coringa

deck-after-list =
    { $whose ->
        [group] ✅ <b>O grupo está de baralho novo</b>
        [private] ✅ <b>Você está de baralho novo</b>
       *[built-in] ✅ <b>Agora vale o baralho padrão</b>
    }
deck-after-undo =
    { $whose ->
        [built-in] ↩️ <b>Desfeito: voltou o baralho padrão</b>
       *[other] ↩️ <b>Desfeito: voltou o baralho de antes</b>
    }
deck-after-reset = ✅ <b>Voltou o baralho padrão</b>
deck-added =
    { $count ->
        [one] Entrou: { $cards }.
       *[other] Entraram: { $cards }.
    }
deck-altered =
    { $count ->
        [one] Mudou: { $cards }.
       *[other] Mudaram: { $cards }.
    }
deck-removed =
    { $count ->
        [one] Saiu: { $cards }.
       *[other] Saíram: { $cards }.
    }
deck-holds =
    { $where ->
        [private] Vale nas próximas partidas com robôs e nos seus convites.
       *[group] Vale a partir da próxima partida.
    }
deck-no-records = Só o baralho padrão conta para os recordes.
deck-replaced =
    { $count ->
        [one] ⚠️ <b>Saiu 1 doce antigo</b>, porque doce novo entra no lugar dos antigos.
       *[other] ⚠️ <b>Saíram { $count } doces antigos</b>, porque doce novo entra no lugar deles.
    }
deck-unchanged = O baralho já estava assim, então nada mudou. Para tirar uma carta, ponha 0 no último número da linha dela.
button-keep-sweets = Manter os antigos também
button-undo-deck = Desfazer
button-redo-deck = Refazer
button-list-deck = Ver a lista
button-reset-deck = Voltar ao baralho padrão

deck-refused = ✋ <b>Não mudei nada no baralho.</b>
deck-quote = <blockquote>{ $line }</blockquote>
deck-more-faults =
    { $count ->
        [one] Tem mais 1 linha com problema.
       *[other] Tem mais { $count } linhas com problema.
    }
deck-try-again = Corrija a sua mensagem, ou mande a lista de novo, com o comando em cima. Assim:
deck-example-many-numbers = Bolo 2, 15, 10
deck-example-which-number = Quindim, 15 pontos, 10 cartas
deck-flaw-no-numbers = Depois do nome vêm dois números: os pontos e quantas cartas.
deck-flaw-one-number = Falta um número. Preciso dos pontos e de quantas cartas.
deck-flaw-many-numbers = Tem coisa demais nessa linha. É uma carta por linha, com dois números. Se o nome tem número, ponha vírgula depois dele.
deck-flaw-which-number = Não sei qual número são os pontos e qual é a quantidade de cartas.
deck-flaw-fraction = Use só números inteiros, sem ponto nem vírgula no meio.
deck-flaw-no-name = Falta o nome da carta, com pelo menos uma letra, antes dos números.
deck-flaw-long-name = O nome pode ter até { $limit } letras.
deck-flaw-maybe-wild = Não sei se essa carta é coringa. Termine a linha com <code>coringa</code> ou com <code>doce</code>.
deck-flaw-near-name = Você quis dizer <b>{ $card }</b>? Se for outra carta, termine a linha com <code>novo</code>.
deck-flaw-shared-name = Tem mais de uma carta com esse nome. Copie da lista a linha da que você quer.
deck-flaw-repeated = Essa carta já apareceu na lista. Deixe uma linha só.
deck-flaw-other-kind = Essa carta já existe, e não muda de tipo. Para criar outra, use outro nome.
deck-flaw-bad-value = Os pontos vão de 0 a { $limit }.
deck-flaw-has-no-value = Essa carta especial não vale pontos. Ponha 0 nos pontos, e depois quantas cartas.
deck-flaw-bad-copies = A quantidade de cartas vai de 0 a { $limit }.
deck-flaw-empty = Não achei nenhuma carta na lista. É uma por linha.
deck-flaw-many-entries = O baralho pode ter até { $limit } cartas diferentes, contando os coringas e as especiais.
deck-flaw-many-cards = O baralho ficaria com { $found } cartas, e o máximo é { $limit }.
deck-flaw-few-cards = O baralho ficaria com { $found } cartas, e eu preciso de pelo menos { $limit } para uma mesa cheia.
deck-flaw-no-sweet = O baralho ficaria sem nenhum doce comum, daqueles que só valem pontos, e é com eles que se fazem os pares.
deck-flaw-long-list = A lista desse baralho não caberia numa mensagem. Encurte os nomes.

# A list may hold these words, in any letter case and with or without accents.
deck-terms-name = nome nomes carta doce doces
deck-terms-value = ponto pontos pt pts valor valores vale valendo pontuação
deck-terms-copies = cópia cópias carta cartas quantidade qtd qtde quant unidade unidades un vezes
deck-terms-label = valor vale valendo pontos cópias quantidade qtd qtde
deck-terms-kind = tipo
deck-terms-sweet = doce
deck-terms-wild = coringa curinga
deck-terms-drink = bebida
deck-terms-new = novo nova
deck-terms-filler = de da do e é um com cada por em nº número
deck-terms-total = total soma
deck-terms-no = não n falso 0 -
