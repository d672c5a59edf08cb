### Settings. Case and accents do not matter in a -word message.

setting-timezone-word = fuso
setting-quiet-word = silencio

config-invitations = Receber convites e revanches
usual-modes =
    🎲 <b>Modos de costume</b>
    As mesas novas do grupo já abrem com os que estiverem marcados. Só um admin muda.

config-group =
    ⚙️ <b>Ajustes do grupo</b>
    Ritmo das mesas novas: { $pace }
    Fuso: { $timezone }
    Silêncio: { $quiet }

    No horário de silêncio, as partidas lentas ficam com o relógio parado, e as mensagens chegam sem som. Para outro horário, mande <code>/config silencio 21-7</code>.
    Os seus avisos ficam no /config do privado.
config-timezones =
    🌎 <b>Qual é o fuso do grupo?</b>
    Se não estiver aqui, mande o nome de uma capital, assim: <code>/config fuso Nova York</code>
config-own =
    ⚙️ <b>Seus ajustes</b>
    Valem para todas as suas partidas. Toque para mudar.
config-language = Idioma: { $language }
config-pace = Ritmo: { $pace }
config-timezone = Fuso: { $city }
config-quiet = Silêncio: { $quiet }
config-quiet_weekends = Silêncio no fim de semana
config-pictures = Mostrar imagens
config-table-pictures = Imagens na mesa do grupo
config-follow = Acompanhar a mesa no privado
config-reminders = Lembrar antes do prazo
config-losses = Avisar quando me roubarem

city-Sao_Paulo = São Paulo, Brasília, Rio de Janeiro, Rio, Belo Horizonte, Curitiba, Porto Alegre, Florianópolis, Goiânia, Vitória, Campinas
city-Bahia = Salvador
city-Fortaleza = Fortaleza, Natal, João Pessoa, Teresina, São Luís
city-Belem = Belém, Macapá
city-Maceio = Maceió, Aracaju
city-Araguaina = Palmas
city-Noronha = Noronha, Fernando de Noronha
city-Lisbon = Lisboa, Porto, Portugal
city-London = Londres
city-Madrid = Madri, Barcelona
city-Rome = Roma, Milão
city-Berlin = Berlim, Munique
city-Amsterdam = Amsterdã
city-Brussels = Bruxelas
city-Zurich = Zurique, Genebra
city-Moscow = Moscou
city-New_York = Nova York, Nova Iorque, Miami, Boston, Orlando
city-Los_Angeles = Los Angeles, São Francisco
city-Mexico_City = Cidade do México
city-Montevideo = Montevidéu
city-Asuncion = Assunção
city-Tokyo = Tóquio
city-Shanghai = Xangai, Pequim
city-Seoul = Seul
city-Kolkata = Nova Délhi, Mumbai
quiet-hours = das { $begin }h às { $end }h
quiet-none = desligado
orders =
    🛡 <b>Respostas automáticas</b>
    Eu respondo por você, na hora, em todas as suas partidas. Ninguém fica sabendo o que você escolheu aqui. Toque para mudar.
night =
    🌙 <b>Sua noite</b>
    Fuso: { $timezone }
    Agora aí: { $time }
    Silêncio: { $quiet }

    Nas partidas lentas, seu relógio fica parado durante a sua noite, e as mensagens chegam sem som. Para outro horário, mande <code>/config noite 21-6</code>.

    Se já for a sua vez, o prazo acompanha a mudança. Dá para ganhar no máximo 12 h por partida assim.
night-usual = { $value } (padrão)

setting-quiet-other-word = noite
own-timezones =
    🌎 <b>Qual é o seu fuso?</b>
    Se não estiver aqui, mande o nome da cidade, assim: <code>/config fuso Nova York</code>
clocks =
    🕐 <b>Que horas são aí agora?</b>
    Se aí tem horário de verão, prefira mandar a cidade, que aí eu acerto o relógio sozinho: <code>/config fuso Berlim</code>
digest-at = às { $hour }h
digest-choices =
    📬 <b>Uma mensagem por dia</b>
    Agora: { $now }
    Fuso: { $timezone }

    Em vez de avisar a cada jogada, eu mando um resumo com todas as partidas lentas que esperam por você. Se algum prazo não puder esperar pelo resumo, eu aviso na hora, como sempre.

    <b>A que horas?</b> Para outra, mande <code>/config resumo 10</code>.

setting-digest-word = resumo

button-usual-modes = 🎲 Modos de costume
button-standing-orders = 🛡 Respostas automáticas
button-night = 🌙 Minha noite e meu fuso
button-night-zone = 🌎 Mudar o fuso ({ $city })
button-night-hours = { $begin }h às { $end }h
button-night-none = Sem silêncio
button-night-usual = Usar o padrão
button-clocks = 🕐 Escolher pela hora de agora
button-digest = 📬 Resumo do dia: { $now }
button-digest-off = Sem resumo: avisar na hora
button-hour = { $hour }h
