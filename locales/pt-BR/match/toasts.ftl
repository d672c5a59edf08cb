### Answers to a tap, which only the presser sees.

toast-hint = O resultado vai dizer que você usou dica.
toast-reviewing = Estou analisando suas jogadas. Já mando aqui.
toast-call-me = 🔔 Combinado: aviso no privado quando abrirem a próxima mesa.
toast-decline = Tudo bem, fica para a próxima.
toast-decline-for-good = Não mando mais convites. Para voltar a receber, use /config.
toast-call = Convite enviado.
toast-unlink = Link desativado.
toast-joined = Você está na mesa!
toast-rematch-in-group = Você está na mesa da revanche, no grupo.
toast-back = O lugar é seu de novo!
toast-leave = Você saiu da mesa.
toast-kick = Lugar liberado.
toast-time = Prazo aumentado.
toast-plan = Combinado: eu jogo na sua vez.
toast-pace = Ritmo definido.
toast-pace-proposed =
    { $count ->
        [one] Anotado. O ritmo só acelera quando { $name } topar.
       *[other] Anotado. O ritmo só acelera quando todo mundo topar.
    }
toast-keep = O ritmo fica como está.
toast-pause = Partida pausada.
toast-cancel = Partida cancelada.
toast-done = Feito!
toast-first = Então você começa, se ninguém passar na frente.
toast-voted =
    { $missing ->
        [0] Decidido: vou fazer a jogada.
        [one] Voto anotado. Falta 1.
       *[other] Voto anotado. Faltam { $missing }.
    }
toast-table = A mesa está no fim da conversa.
toast-database-damaged = Uma parte dos meus dados estragou, e por isso não consegui fazer o que você pediu. Avise quem cuida do bot.
toast-database-away = Não consegui salvar agora. A partida está segura, e vou tentar de novo em instantes.
toast-seen = Esse toque eu já recebi.
toast-fault = Deu um erro aqui, e nada mudou. Tente de novo.
toast-answer-ready = Combinado. Só faço isso se vier mais uma carta, e até lá ninguém fica sabendo.
toast-answer-later = Beleza, eu pergunto na hora.
toast-order-kept = Combinado: vale para todas as suas partidas, e ninguém fica sabendo. Para mudar, vá em /config, Respostas automáticas.
