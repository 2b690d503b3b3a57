help-search = Buscar
    .help = Escribe aquí palabras para ver solo los temas que las contienen.
help-topics = Temas
    .help = Elige aquí un tema. Intro o Tabulador lleva a su texto.
help-found =
    { $count ->
        [0] Ningún tema.
        [one] Un tema.
       *[other] { $count } temas.
    }
help-no-topic = Ningún tema
    .text = Ningún tema contiene "{ $words }". Prueba con menos palabras.
help-back = Volver a { $topic }
    .help = Vuelve a la palabra que consultaste.
help-see = Ver { $topic }
    .help = Va a ese tema.
help-picture = Imagen: { $description }
help-try-it = Probar: { $example }
    .help = Reparte esta mano en una partida de práctica. La tuya no se toca.
help-example-is-practice = Es una partida de práctica: se acaba con Dejar la práctica, en el menú Mesa.

help-example-soft = Una mano blanda
    .advice = Un 17 blando no puede pasarse. Pide y fíjate en lo que hace el as.
help-example-blackjack = Un blackjack
    .advice = Un as y un rey hacen blackjack, y no hay nada que decidir.
help-example-double = Doblar con 11
    .advice = No hay mejor ocasión de doblar que un 11 contra un 6.
help-example-split = Pareja de ochos
    .advice = Divide estos ochos y juega cada mano por turno.
help-example-insurance = El seguro
    .advice = Mira lo que cuesta el seguro cuando el crupier no tiene blackjack.

help-plan = la mesa. Arriba están la carta visible y la carta oculta del crupier, con el zapato a su derecha. La línea de apuesta está en el centro, y tu mano, debajo. La bandeja de fichas está abajo a la izquierda, y los botones, abajo a la derecha.
    .up-card = Visible
    .hole-card = Oculta
    .shoe = Zapato
    .bet-line = Apuesta
    .hand = Tu mano
    .tray = Fichas
    .hit = PEDIR
    .stand = PLANTARSE
    .buttons = Botones
help-soft-hand = un as y un 6 suman 17 blando. Con un 9 más, el as baja a 1 y queda un 16 duro.
    .soft = 17 blando: as de 11
    .hard = 16 duro: as de 1
help-split = una pareja de ochos, un mal 16, se convierte en dos manos. Una recibe un 3 y suma 11; la otra, un rey, y suma 18.
    .pair = Un mal 16
    .first = Mano 1: 11
    .second = Mano 2: 18

help-command = Comando
help-key = Tecla
help-gesture = Gesto
help-move = Acción
help-rule = Regla
help-at-this-table = En esta mesa
help-any-time = En todo momento
help-every-window = En cualquier ventana
help-anywhere = En todas partes, incluso en menús y ventanas
help-in-windows = En un menú o una ventana
help-or = { $first } o { $second }
help-use-the-menus = usa los menús

help-pad = Zona de práctica
    .note = Pulsa cualquier tecla, o toca y desliza donde quieras. El juego dice qué es, sin jugar nada. Para salir, pulsa Escape o { $gesture }.
    .in-window = En una ventana: { $move }.
    .again = Repítelo para salir.
    .unused = No se usa en el juego.
help-pad-done = Listo
    .help = Vuelve al juego.

help-letters = Letras
    .play = Jugada
    .double = Dh, Ds
    .double-means = Doblar. Si no puedes, pedir o plantarse.
    .surrender = Rh, Rs, Rp
    .surrender-means = Rendirse. Si no puedes, pedir, plantarse o dividir.

help-odds-word = a
help-odds = { $won } a { $staked }
help-spellings = cómo se = , cómo = , qué es = , black jack = blackjack, bj = blackjack, veintiuno = 21, veintiuna = 21, natural = blackjack, hit = pedir, stand = plantarse, quedarse = plantarse, double down = doblar, double = doblar, duplicar = doblar, split = dividir, separar = dividir, abrir pares = dividir, surrender = rendi, retirarse = rendi, insurance = seguro, bust = pasar, push = empate, soft = bland, suave = bland, hard = duro, dealer = crupier, croupier = crupier, repartidor = crupier, tallador = crupier, banca = crupier, shoe = zapato, sabot = zapato, mazo = baraja, mazos = barajas, naipes = cartas, pares = parejas, bankroll = saldo, coach = tutor, entrenador = tutor, rampa = escala, spread = amplitud, running count = cuenta corrida, cuenta corriente = cuenta corrida, conteo corrido = cuenta corrida, true count = cuenta real, cuenta verdadera = cuenta real, conteo real = cuenta real, das = doblar tras dividir, h17 = 17 blando, s17 = 17 blando, hilo = hi-lo, hi lo = hi-lo, charley = charlie, carta tapada = carta oculta, desviaciones = índices, penetración = cuánto zapato se reparte, penetracion = cuánto zapato se reparte, bancarrota = ruina, ciego = voz, ciega = voz, ciegos = voz, invidente = voz, accesibilidad = voz, volumen = voz, lenguaje = idioma, mouse = ratón, enter = intro, atajos = teclas, teclado = tecla, configuración = ajustes, configuracion = ajustes, preferencias = ajustes

help-sounds = Sonidos
    .help = Cada uno suena cuando llegas a él.
    .note = Baja por la lista para oír cada sonido. Las buenas noticias suben y las malas bajan.
    .silent = Los sonidos están silenciados. Su volumen está en Ajustes.
help-play-sound = Oír
    .help = Repite este sonido.
help-sound-chip = Se apuesta una ficha de { BEFORE_NOUN($amount) }
help-sound-chipsBack = Se retiran fichas
help-sound-win = Ganas
help-sound-blackjack = Ganas con un blackjack
help-sound-charlie = Ganas con un Charlie
help-sound-bigWin = Cobras un gran premio
help-sound-push = Empate
help-sound-lose = Pierdes
help-sound-bust = Te pasas
help-sound-broke = Te quedas sin fichas
help-sound-turn = El turno pasa a otra mano
help-sound-shuffle = El crupier baraja
help-sound-question = Una pregunta, como la del seguro
help-sound-refusal = Eso no se puede hacer ahora
help-sound-gift = Fichas gratis o un trofeo
help-sound-card = Se reparte una carta
help-sound-flip = Se descubre la carta oculta
help-sound-peek = El crupier mira si tiene blackjack
help-sound-sweep = Se recogen las cartas
