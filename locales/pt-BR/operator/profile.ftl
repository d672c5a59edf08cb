### The bot's profile, whose descriptions hold 512 and 120 characters, and what `carteado doctor --chat` sends.

bot-description =
    Jogue Café da Tarde e Trio a dois ou com a turma, sem sair do Telegram.

    A mesa fica no grupo, e as suas cartas chegam aqui no privado. Dá para jogar ao vivo, em dez minutos, ou com calma, ao longo de dias. Faltou gente? Os robôs completam a mesa.

    Toque no botão aqui embaixo para jogar agora, ou me coloque num grupo.
bot-short-description = Café da Tarde e Trio no Telegram: jogue cartas com a turma no grupo, ou contra os robôs.

doctor-text =
    🩺 <b>Teste do bot</b>, às { $time }, para { $mention }.
    <blockquote expandable>Estas mensagens somem daqui a pouco.
    Não precisa fazer nada.</blockquote>
doctor-mention = você
doctor-plain = 🩺 Teste do bot
doctor-edited = 🩺 Teste do bot, editado
doctor-button = Teste
