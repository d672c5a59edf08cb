### What is stored, and erasing it.

privacy =
    🔐 <b>O que eu guardo</b>
    • Seu ID do Telegram (não o telefone), seu primeiro nome e o idioma do seu Telegram
    • Seus ajustes, com seu fuso e sua noite, suas respostas automáticas e o seu baralho
    • Suas viagens, e quanto você costuma demorar para jogar, para prever a duração das partidas
    • As jogadas das suas partidas, quando e onde você fez cada uma, e o nome do grupo de cada partida
    • Quais avisos de quem cuida do bot eu mandei para você, e se há um bloqueio
    • Suas notas, vitórias, recordes e torneios, e as análises que você pediu
    • Suas partidas do dia, e em quais grupos você está, para o placar
    • Em quais grupos um admin barrou você
    • Por um dia, o seu acesso ao histórico de uma partida dos outros e, num bot particular, em qual grupo vi você

    Não guardo a conversa do grupo.

    Dá para apagar quase tudo. Antes, eu mostro o que sai e o que fica.
erase-confirm =
    🧹 <b>Apagar seus dados, em todos os grupos?</b> Não dá para desfazer.

    <b>O que eu apago</b>
    • Seu nome, suas notas, seus recordes e suas análises
    • Seu placar do dia, sua sequência e a lista do seu histórico
    • Seus horários, suas viagens, seu tempo de resposta e a hora das suas jogadas
    • Seu baralho, suas respostas automáticas e suas escolhas contra os robôs

    <b>O que fica</b>
    • As mensagens que eu já mandei, com o seu nome, nos grupos e para os outros jogadores
    • As cópias de segurança antigas de quem cuida do bot, até serem trocadas
    • Suas jogadas e ausências, com as cartas de cada partida, ligadas só ao seu ID, porque a partida é dos outros também
    • Seu ID, nos grupos em que um admin barrou você
    • Seu idioma, os avisos que você desligou, a data em que apagou e um bloqueio, se houver

    Nas partidas em andamento, você continua jogando, mas aparece como “Jogador” e um número. Seu nome só volta, nelas também, se você entrar numa mesa nova.
erased = 🧹 Pronto, apaguei seus dados. Só volto a guardar seu nome se você entrar numa mesa nova.
name-kept-again = 🔐 Como você entrou numa mesa nova, voltei a guardar seu nome. Para apagar de novo, mande /privacidade.
button-erase = 🧹 Apagar meus dados…
button-erase-now = Sim, pode apagar
