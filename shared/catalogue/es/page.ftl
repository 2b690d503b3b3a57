page-play = Cómo se juega
    .aim = Juegas contra el crupier. Gana quien acaba más cerca de 21, pero si superas 21 te pasas: pierdes, haga lo que haga después el crupier.
    .lesson = ¿Nunca has jugado? Acerca un taburete, y el crupier te lo enseña en dos minutos.
page-play-counting =
    .heading = Cuánto suma una mano
    .values = Las cartas con número valen lo que dicen. Jotas, damas y reyes valen 10. El as vale 11, salvo que así te pases: entonces vale 1. La mano cuyo as todavía vale 11 se llama blanda.
page-play-round =
    .heading = Una ronda
    .item-bet = Apuesta. Haz clic en las fichas de abajo a la izquierda, arrástralas al tapete o pulsa sus teclas, del 1 en adelante. Para retirar una, haz clic en ella, arrástrala fuera o elige Deshacer.
    .item-deal = Haz clic en REPARTIR o pulsa { KEY("deal") }. Recibes dos cartas. El crupier también, y deja una boca abajo: la carta oculta.
    .item-play = PEDIR (tecla { KEY("hit") }) te da otra carta. PLANTARSE (tecla { KEY("stand") }) te deja con lo que tienes. Con algunas manos también puedes DOBLAR o DIVIDIR.
    .item-surrender =
        { $hasSurrender ->
            [true] Rendirse (tecla { KEY("surrender") }) renuncia a tus dos primeras cartas y salva la mitad de tu apuesta.
           *[false] { "" }
        }
    .item-dealer =
        { $dealerHitsSoft17 ->
            [true] El crupier descubre la carta oculta, pide con 16 o menos y con 17 blando, y con lo demás se planta. No tiene elección.
           *[false] El crupier descubre la carta oculta, pide con 16 o menos y se planta con cualquier 17. No tiene elección.
        }
    .item-again = Pulsa { KEY("deal") } para repetir la apuesta, o pon fichas para hacer otra.
    .gestures = Con gestos, un toque añade una ficha y deslizar hacia arriba reparte. Luego toca para pedir o desliza hacia abajo para plantarte. El resto está en la página Gestos.
    .heading-winning = Lo que ganas
    .item-win = Una victoria paga { $winOdds }: si apuestas { $bet }, ganas { $win } y conservas tu apuesta.
    .item-blackjack = Un as con un diez o una figura, como tus dos primeras cartas, es un blackjack. Paga { $blackjackOdds }, o sea, { $blackjack } por esa apuesta.
    .item-charlie =
        { $charlie ->
            [0] { "" }
           *[other] { $charlie } cartas sin pasarse hacen un Charlie, que gana tenga lo que tenga el crupier.
        }
    .item-push = Con el mismo total hay empate, y recuperas tu apuesta.
page-play-stopping =
    .heading = Quedarse sin fichas, y dejarlo
    .chips =
        { $hasFreeChips ->
            [true] Cuando tienes menos de { $below }, Fichas gratis (tecla { KEY("getChips") }) te regala { $topUp } más.
           *[false] { "" }
        }
    .quit = Sal cuando quieras. La partida se guarda tras cada carta, y hasta una mano a medias te espera.
page-doubling = Doblar
    .what = Cuando tus dos primeras cartas prometen, DOBLAR (tecla { KEY("double") }) pone una segunda apuesta igual a la primera. Recibes una sola carta más y se acaba tu turno.
    .heading-here = En la mesa { $table }
    .item-totals =
        { $least ->
            [9] Puedes doblar con un total duro de 9, de 10 o de 11, si te alcanza el dinero.
            [10] Puedes doblar con un total duro de 10 o de 11, si te alcanza el dinero.
           *[other] Puedes doblar con dos cartas cualesquiera, si te alcanza el dinero.
        }
    .item-split =
        { $maxSplitHands ->
            [1] { "" }
           *[other]
                { $doubleAfterSplit ->
                    [true] Puedes doblar tras dividir.
                   *[false] No puedes doblar tras dividir.
                }
        }
    .item-peek =
        { $dealerPeeks ->
            [true] { "" }
           *[false]
                { $originalBetOnly ->
                    [true] El crupier no mira antes si tiene blackjack. Si lo tiene, solo pierdes tu apuesta inicial.
                   *[false] El crupier no mira antes si tiene blackjack. Si lo tiene, pierdes las dos apuestas.
                }
        }
    .heading-when = Cuándo hacerlo
    .when = Lo clásico es doblar con un total de 10 u 11 contra una carta más débil: cuatro de cada trece cartas valen 10. Pulsa { KEY("advice") } durante una mano, y el tutor calcula la respuesta exacta.
page-splitting = Dividir
    .what = Cuando tus dos primeras cartas son una pareja, DIVIDIR (tecla { KEY("split") }) las convierte en dos manos, con una segunda apuesta igual a la primera. Cada una recibe otra carta, y las juegas empezando por la izquierda. Cada una gana o pierde por separado.
page-splitting-never =
    .heading = En la mesa { $table }
    .text = En esta mesa no se puede dividir.
page-splitting-here =
    .heading = En la mesa { $table }
    .item-pair =
        { $splitUnlikeTens ->
            [true] Dos cartas cualesquiera que valgan 10 son pareja, como un rey y un 10.
           *[false] Una pareja son dos cartas del mismo número o figura. Un rey y un 10 no son pareja.
        }
    .item-again =
        { $maxSplitHands ->
            [2] Puedes dividir una vez por ronda.
           *[other] Puedes volver a dividir, hasta tener { $maxSplitHands } manos.
        }
    .item-aces =
        { $hitSplitAces ->
            [true]
                { $resplitsAces ->
                    [true] Con ases divididos puedes pedir, y volver a dividirlos.
                   *[false] Con ases divididos puedes pedir, pero no volver a dividirlos.
                }
           *[false]
                { $resplitsAces ->
                    [true] Los ases divididos reciben una carta cada uno, y si es otro as puedes volver a dividir.
                   *[false] Los ases divididos reciben una carta cada uno.
                }
        }
    .item-blackjack = Tras dividir, un as y un diez son un 21 normal, no un blackjack.
page-splitting-when =
    .heading = Cuándo hacerlo
    .text = Los ases y los ochos casi siempre están mejor separados; los cincos y los dieces, juntos. La Tabla de estrategia, en el menú Tutor, trae todas las parejas.
page-insurance = El seguro
    .what = Cuando el crupier muestra un as, el seguro es una apuesta aparte a que la carta oculta vale 10. Cuesta la mitad de tu apuesta y paga 2 a 1, así que, si el crupier tiene blackjack, quedas igual. La tecla { KEY("insure") } lo toma y la tecla { KEY("decline") } lo rechaza.
    .heading-here = En la mesa { $table }
    .here =
        { $insurance ->
            [true]
                { $dealerPeeks ->
                    [true] Se ofrece siempre que puedas pagarlo, y se resuelve en el acto, cuando el crupier echa un vistazo a la carta oculta.
                   *[false] Se ofrece siempre que puedas pagarlo, y se resuelve tras tu turno, al descubrirse la carta oculta.
                }
           *[false] Esta mesa no ofrece seguro.
        }
    .heading-when = Cuándo tomarlo
    .when = Casi nunca. Solo compensa cuando más de un tercio de las cartas no vistas valen 10, y en un zapato lleno son solo cuatro de cada trece.
page-full-table = Mesa llena
    .seats = La mesa tiene cinco asientos. Puedes ocupar hasta tres, y otros jugadores, el resto. Cada mesa recuerda sus asientos.
    .heading-hands = Varias manos
    .hands = Tu apuesta va a cada una de tus manos. Las juegas empezando por la izquierda, y cada una se divide, se dobla y se paga por separado. Un blackjack sigue siendo un blackjack, tengan lo que tengan las demás. El seguro se pregunta una vez para todas.
    .bets = Para apostar distinto en cada una, pulsa { KEY("nextSpot") } o haz clic en un círculo para elegir una mano, o suelta una ficha en su círculo. Tras la última mano, { KEY("nextSpot") } vuelve a elegirlas todas. Repartir repite la apuesta de cada mano.
    .heading-company = Compañía
    .company = Los otros jugadores van primero y siguen la tabla de estrategia. No mejoran ni empeoran tus probabilidades, pero ves más cartas, y el tutor las cuenta. Pulsa { KEY("othersCards") } para oír sus cartas. Los mensajes breves las omiten.

page-table-rules = Reglas de la mesa
    .where =
        { $dealerHitsSoft17 ->
            [true] Estás en la mesa { $table }, donde el crupier pide con 16 o menos y con 17 blando, y con lo demás se planta. Las otras están en el menú Mesa. Cada una conserva su dinero, su zapato y su mano.
           *[false] Estás en la mesa { $table }, donde el crupier pide con 16 o menos y se planta con cualquier 17. Las otras están en el menú Mesa. Cada una conserva su dinero, su zapato y su mano.
        }
page-table-money =
    .heading = Dinero
    .item-start = Una partida nueva empieza con { $start }.
    .item-daily =
        { $hasDaily ->
            [true] Cada nuevo día que juegas aquí recibes { $daily }.
           *[false] { "" }
        }
    .item-limits =
        { $hasLimits ->
            [true] Se apuesta un mínimo de { $least } y un máximo de { $most } por mano.
           *[false] Se apuesta cualquier cantidad entera que puedas cubrir.
        }
    .item-bankroll = El saldo es el dinero que no está en la mesa.
page-house-rules = Reglas de la casa
    .making = Puedes tener hasta { $most } mesas con tus propias reglas. Elige Reglas de la casa en el menú Mesa, ponle nombre a la mesa y cambia lo que quieras. La ventaja se recalcula con cada cambio, para que veas cuánto vale cada regla.
    .editing = Para editar, renombrar o eliminar una de tus mesas, elígela en el menú desplegable Mesa de esa ventana. Las dos mesas de serie no cambian, pero una nueva puede partir de cualquiera de ellas. También puede partir de un juego ya preparado, cada uno con la ventaja de la casa al lado: el Strip, Downtown, Atlantic City, Europa o una sola baraja que paga 6 a 5.
    .no-peek = Dos reglas son para un crupier que no echa el vistazo. La rendición temprana te deja ceder media apuesta incluso ante un blackjack. Con Perder solo la inicial, un blackjack te devuelve lo que añadiste al doblar y dividir.
    .limits = Una mesa puede tener apuesta mínima y máxima. Si bajas de la mínima, para eso está Fichas gratis.
    .shoe = Las reglas nuevas llegan con un zapato nuevo. Una ronda a medias se termina con las reglas con que se repartió.
page-practice = Partidas de práctica
    .what = Para probar una mano que te dejó pensando, elige Practicar una mano en el menú Mesa y di qué cartas quieres. Van al principio de un zapato nuevo, y la ventana lleva la marca Práctica.
    .apart = Nada de lo que pase en una partida de práctica afecta a tu dinero, tus estadísticas, tu historial ni tus trofeos, y no se guarda ninguna respuesta de los ejercicios o el entrenamiento. Nueva partida vuelve a repartir las mismas cartas, y Dejar la práctica te lleva de vuelta.

page-glossary = Glosario
    .text = Todo oficio tiene su jerga, y este va bien servido. Las palabras subrayadas de cualquier página traen aquí.
page-keys = Teclas
    .text = Estas teclas funcionan con la mesa o la Tabla de estrategia al frente, aunque la tabla se queda con las flechas. Teclea tan rápido como quieras: cada tecla espera su turno y corta cualquier animación o mensaje hablado.
page-keys-notes =
    .windows = Tabulador pasa de un control a otro, y Escape cierra una ventana. { $modifier } y Mayúsculas con una flecha la mueven.
    .layouts = Las teclas son las mismas en todos los idiomas. En un teclado sin letras latinas, pulsa la que ocupa el mismo lugar en uno estadounidense.
page-gestures = Gestos
    .text = Con Jugar con gestos activado, puedes jugar tocando y deslizando en cualquier parte del tapete. Jugar de oído lo activa en todas partes. Viene activado en la mesa A Ciegas, y el menú Voz lo activa o desactiva en cualquier mesa. Un lápiz vale por un dedo. El ratón también, si allí está marcado Gestos con el ratón.
page-gestures-notes =
    .systems = Pocos equipos notan que los agitan, y algunos se reservan los gestos de tres y cuatro dedos. Lo mismo hace un lector de pantalla con exploración táctil. Los menús tienen todos los comandos, y se llega a ellos con dos dedos.
    .windows =
        { $platform ->
            [windows] Windows 11 se reserva los tres y cuatro dedos, salvo que desactives los gestos táctiles de tres y cuatro dedos en su Configuración, dentro de Bluetooth y dispositivos, en el apartado táctil. Así el juego tiene más gestos, y Practicar teclas y gestos nombra cada uno según lo haces.
           *[other] { "" }
        }
page-speech = Voz y sonido
    .speakers = Todo lo que pasa se cuenta en un mensaje corto, con tu lector de pantalla o con la voz del juego. Pulsa { KEY("ownVoice") } para cambiar de uno a otra. La voz del juego también lee los menús, las ventanas y esta ayuda, así que no necesita lector de pantalla.
    .heading-asking = Preguntar
    .item-now = Para oír qué puedes hacer, pulsa { KEY("whatNow") }.
    .item-table = La tecla { KEY("status") } lee la mesa. Si quieres menos, la tecla { KEY("myTotal") } dice tu total; la { KEY("dealersCard") }, la carta visible; la { KEY("myBet") }, tu apuesta; la { KEY("lastResult") }, el resultado de la última ronda, y la { KEY("bankroll") }, tu dinero.
    .item-step = Para volver a oír una mano, pulsa { KEY("nextHand") } o toca con 4 dedos. Cada pulsación avanza por la mesa, y la tecla { KEY("previousHand") } retrocede. La tecla { KEY("nextCard") }, o mantener 4 dedos, recorre las cartas de esa mano, y la tecla { KEY("previousCard") } retrocede.
    .item-again = La tecla { KEY("lastMessage") } repite el último mensaje. Las teclas { KEY("olderMessage") } y { KEY("newerMessage") } recorren los demás.
    .item-hush = Cualquier tecla corta la voz. Control y Escape no hacen nada más.
    .item-braille = Para braille, F2 va al más reciente de los Mensajes, que guardan los últimos como texto, y F2 otra vez te trae de vuelta.
    .heading-faster = Jugar más rápido
    .cutting = No hace falta oír los mensajes enteros. Lo primero que suena es el resultado. Si cortas el aviso de que se baraja, el mensaje siguiente empieza por él. Si una mano se cierra sola y juegas antes de que se nombre la siguiente, esa jugada no se hace y se te dice la mano. Con gestos, desliza a la izquierda tras una ronda para repetir la apuesta y repartir.
    .length = La tecla { KEY("nextLength") } cambia el detalle de los mensajes. Completo nombra los palos y lo que puedes hacer después. Breve da poco más que los totales y deja el resto a los sonidos.
    .rate = Para acelerar la voz del juego, pulsa { KEY("faster") }, y para frenarla, { KEY("slower") }. Para subirla, pulsa { KEY("louder") }, y para bajarla, { KEY("softer") }. En Ajustes están el tono y otras voces.
    .heading-sounds = Qué significan los sonidos
    .item-chips = Cada ficha tiene su tintineo, más grave cuanto más vale.
    .item-cards = Cada carta se desliza y cae. Cada asiento y cada mano dividida suenan por su lado, en estéreo.
    .item-results = Una victoria sube, una derrota baja y un empate se queda plano. Un blackjack lleva fanfarria, y pasarse suena a tobogán.
    .item-shuffle = Un revuelo de cartas es que se baraja. Un zumbido grave es un no: el mensaje dice por qué y luego repite las novedades.
page-screen = La pantalla
    .menu = Todo esto está en el menú Ver.
    .item-zoom = Ampliar y Reducir cambian el tamaño paso a paso, y lo mismo ocurre al cambiar el de la ventana. Pantalla completa llena la pantalla, y se recuerda.
    .item-large = Letra grande duplica el tamaño de palabras y cifras, con mucho contraste.
    .item-mono = Blanco y negro muestra el juego como lo haría un Macintosh sin color.
    .item-curtain = Cortina de pantalla (tecla { KEY("curtain") }) oscurece la ventana sin parar el juego. Con ella bajada, toda la ventana admite gestos. Se levanta cada vez que abres el juego.
    .more = Mostrar globos, en el menú Ayuda, explica lo que señales y por qué está atenuado. En Ajustes está el ritmo del crupier, de lento a inmediato. Cualquier tecla o clic lo hace ir más rápido.
    .language = En Ajustes está también el idioma: inglés, español, alemán o japonés. Las traducciones las hicieron modelos de lenguaje, y ningún hablante nativo las ha leído.
page-shareware = Shareware
    .trial = ¡Felicidades por llegar hasta aquí sin manual! Te invitamos a probar Vegas Blackjack durante treinta días. Pasado ese plazo, te invitamos a seguir probándolo.
    .copies = Por favor, hazlo circular. Cópiaselo a alguien en un disquete, llévalo a tu club de usuarios o súbelo a tu BBS favorito cuando nadie necesite el teléfono.
    .heading = Cuánto cuesta
    .cost = Nada. No hay cuota, ni clave que esperar, ni dirección a la que mandar un cheque. No hay funciones bloqueadas, y ningún aviso te hará jamás una cuenta atrás.
    .register =
        { $isRegistered ->
            [true] Esta copia está registrada a nombre de { $name }. ¡Gracias por apoyar el shareware!
           *[false] Aun así puedes registrarte, por el puro gusto. Es gratis y pone tu nombre en la ventana Acerca de.
        }
page-shareware-thanks =
    .heading = Agradecimientos
    .text = Este juego sigue los pasos de otros dos: Vegas Blackjack 2.0, que Glenn Seemann escribió para el Macintosh en 1994, y Blindfold BlackJack, un audiojuego para el iPhone. Es independiente de ambos y no contiene nada de su código, sus imágenes ni sus textos.
page-by-ear = Jugar de oído
    .what = Con una pantalla táctil no necesitas ni la imagen ni el teclado. Mantén dos dedos en cualquier parte durante un segundo. Se activa la voz del juego y toda la ventana admite gestos: un toque es un gesto incluso sobre una ficha o un botón. Repítelo para desactivarlo.
    .item-lost = Si te pierdes, desliza a la derecha y de vuelta con dos dedos, sin levantarlos, y el juego te dice qué puedes hacer.
    .item-menus = Desliza hacia arriba con dos dedos para ir a los menús. Tienen todos los comandos.
    .item-move = En un menú o una ventana, desliza a la derecha para ir al elemento siguiente y a la izquierda para el anterior. Toca dos veces para pulsarlo.
    .item-change = Desliza hacia arriba o abajo para cambiar un regulador, un menú desplegable o un número, y para recorrer una lista o un texto.
    .item-back = Desliza hacia abajo con dos dedos para volver o para cerrar la ventana.
    .item-again = Desliza a la izquierda y de vuelta, sin levantar el dedo, para oír el último mensaje. A la derecha y de vuelta dice tu saldo.
    .item-curtain = Desliza hacia arriba y de vuelta con dos dedos para oscurecer la pantalla o volver a mostrarla.
    .typing = No hay que escribir nada. Los nombres ya vienen puestos, y los archivos que guardas van directos a tus documentos.

page-coach = El tutor
    .what = Durante una mano, pulsa { KEY("advice") } o desliza a la derecha, y el tutor te dice la mejor jugada y por qué. No lo consulta en ningún sitio. Calcula las probabilidades con las reglas de esta mesa y las cartas que has visto, y nunca ve la carta oculta.
    .heading = La paleta
    .palette = La Paleta del tutor muestra lo que gana o pierde en promedio cada jugada con tu apuesta, con una barra hacia la derecha para las ganancias y hacia la izquierda para las pérdidas. Tus teclas siguen yendo a la mesa. F6 lleva a las cifras, para oírlas, y con los mensajes completos también las dice la tecla { KEY("advice") }.
page-coach-method =
    .heading = Tu método
    .text = El tutor, sus avisos, los ejercicios y las Estadísticas te juzgan por el método que elijas.
page-coach-differs =
    .text = El tutor te avisa cuando su jugada no es la de la tabla, y cuando las cartas que de verdad quedan aconsejarían otra.
page-coach-warnings =
    .heading = Avisos
    .text = En Ajustes puedes hacer que el tutor te diga lo que cuesta un error, antes o después de cometerlo. Si el aviso llega antes, frena la jugada: repítela para seguir adelante.
    .long-run = La mejor jugada pierde a menudo. Solo rinde más que las otras a la larga.
page-chart = Tabla de estrategia
    .what = La tabla da la mejor jugada con zapato nuevo para cada mano, calculada para las reglas de la mesa { $table }. Busca tu mano a la izquierda y la carta del crupier arriba. La mano que tienes aparece enmarcada.
page-chart-use =
    .typing = Escribe un total, como 16, para oír su fila en una sola frase. Con dos toques oyes la fila en la que estás.
    .cells = Haz clic en una casilla, o ve a ella con las flechas, para saber qué gana cada jugada en proporción a la apuesta. Retroceder Página y Avanzar Página saltan entre manos duras, manos blandas y parejas. El cuadro de zoom muestra las tres juntas, y F6 vuelve a la mesa sin cerrar la tabla.
    .mistakes = Sombrear mis errores oscurece las casillas en las que te has equivocado en esta mesa y va a la que más te ha costado.
    .rows = Cada fila es un promedio de las manos que la forman. El tutor se guía por tus cartas concretas, así que en un caso dudoso puede discrepar de la tabla. Entonces ambos lo dicen. La jugada del tutor es la mejor, aunque según la tabla ninguna de las dos es un error.
    .charlie = Donde gana el Charlie, importa también el número de cartas. Las tres primeras tablas son entonces para dos cartas, y sigue otra por cada mano más larga. En ellas, A+7 es 18 blando, y una fila que empieza por "a" minúscula incluye también todos los totales inferiores.

page-counting = Contar cartas
    .what = ¿Qué es contar? No es ninguna proeza de memoria. La tabla acierta con el zapato lleno, pero las cartas repartidas no vuelven hasta que se baraja. Cuando han salido muchas bajas, el zapato es rico en dieces y ases: te llegan más blackjacks, ganas más al doblar y el crupier se pasa más. El contador de cartas lleva un solo número que le dice cuándo ocurre eso, y entonces apuesta más.
    .heading-running = La cuenta corrida
    .running = El sistema habitual es el Hi-Lo. Empieza en 0 al barajar y, por cada carta que veas, en cualquier mano:
    .item-low = Del 2 al 6: suma 1.
    .item-middle = Del 7 al 9: no sumes nada.
    .item-high = Un 10, una figura o un as: resta 1.
    .example = Así, una ronda en la que salen un 5, un rey, un 3, un 8 y un 6 suma 2.
    .heading-true = La cuenta real
    .true = Un más 6 significa más cuando queda una baraja que cuando quedan cinco. Por eso, divide la cuenta corrida entre las barajas sin ver y redondea hacia abajo: con 2 barajas, más 7 da una cuenta real de más 3, y menos 7 da menos 4. Cada punto te da cerca de un 0,5%. Casi todas las mesas empiezan con más o menos eso en tu contra, así que la ventaja es tuya desde más 2, aproximadamente.
    .asking = Pulsa { KEY("count") }, o desliza a la derecha con 2 dedos, para oír las dos cuentas. También oyes la ventaja exacta de la próxima ronda: lo que gana en promedio con el mejor juego y sin seguro, en proporción a la apuesta. A mitad de ronda, se basa en las cartas vistas hasta entonces.
    .heading-on = Por dónde seguir
    .item-chart = Domina primero la tabla. Unas pocas jugadas malas por hora cuestan más de lo que da contar.
    .item-count = Aprende a llevar la cuenta, en Entrenar el conteo.
    .item-bet = Decide cuánto apostar con cada cuenta. Ahí está casi toda la ganancia, y Tu escala de apuestas explica cómo.
    .item-indices = Por último, aprende los índices clave.
    .warning = Ojo: un buen contador tiene una ventaja de cerca del 1%, y aun así puede ir perdiendo tras cientos de horas, o arruinarse. Contar no te dice cuál es la próxima carta.
page-systems = Sistemas
    .yours =
        { $isBalanced ->
            [true] Un sistema da a cada carta un valor: lo que suma a la cuenta. El tuyo es { $system }, que en { $table } empieza en { $start } y se guía por la cuenta real.
           *[false] Un sistema da a cada carta un valor: lo que suma a la cuenta. El tuyo es { $system }, que en { $table } empieza en { $start } y se guía por la cuenta corrida.
        }
page-systems-compared =
    .balance = En casi todos, una baraja entera suma cero. El KO no es equilibrado: empieza por debajo de 0 y va subiendo a lo largo del zapato, así que puedes guiarte por la cuenta corrida sin hacer divisiones. Tus propios valores funcionan igual si no suman cero.
    .heading = ¿Cuál es el mejor?
    .best = Método y sistema calcula el efecto de retirar cada carta en la mesa abierta: cuánto cambia tu ventaja cuando sale una. La correlación de apuesta dice cuánto se ajustan los valores a esos efectos, y la de seguro, lo bien que detectan un zapato lleno de dieces. Lo perfecto es 1. Las diferencias son pequeñas, y un solo despiste con un sistema difícil puede borrarlas, así que empieza por Hi-Lo o KO.
page-indices = Índices
    .what = Cuando la cuenta se aleja mucho de donde empezó, algunas jugadas de la tabla dejan de ser las mejores. Un índice es la cuenta con la que cambia una jugada. Si 12 contra un 3 tiene índice 2, te plantas a partir de más 2 y pides por debajo. Cuenta todas las cartas que veas, incluidas las tuyas y la carta visible.
    .chart = Marca Índices en la Tabla de estrategia y se calcularán para { $system } en { $table }. Una casilla con índice muestra su número entre los colores de sus dos jugadas, y las nombra cuando vas a ella. Los 18 que más ganan con tu escala van recuadrados. Si elegiste tus índices en el Laboratorio, la tabla solo trae esos. Aprende primero el índice del seguro y luego los recuadrados, porque los demás salen muy poco para dar gran cosa. Guardar página, bajo la última fila, hace una copia para imprimir.
page-indices-method =
    .text = Elige La cuenta como método, y el tutor, los ejercicios y las Estadísticas se guiarán por estos índices. Entonces, seguir un índice nunca es un error, aunque las cartas que quedan resulten estar en contra, y saltárselo siempre lo es. En una mesa con Charlie, cada número de cartas tiene sus índices, y los recuadrados son para dos cartas.

page-statistics = Estadísticas
    .what = ¿Fueron las cartas o fuiste tú? Las Estadísticas separan lo que has ganado o perdido en una mesa en tres partes, que cuadran al centavo.
page-statistics-parts =
    .luck = Apuestes y juegues como quieras, a la larga la suerte se queda en nada. Lo que ganas contando es parte de la ventaja, y a quien cuenta se le desglosa: lo que valen las mismas apuestas sea cual sea la cuenta, lo que ganaste apostando según la cuenta y lo que ganó tu método al apartarse de la tabla. Que los zapatos vinieran ricos o pobres es suerte, y apostar fuera de tu escala es un error. Tras 20 rondas se te dice hasta qué punto ha sido rara tu suerte.
    .verdicts = Cada ronda se juzga por el método que tenías al terminarla, y conserva su veredicto. No doblar o no dividir por falta de dinero no es un error, y lo que cuesta es parte de la ventaja.
    .always = Se juzgan todas las decisiones, esté o no activado el tutor. Las fichas gratis nunca cuentan como ganancias.
    .heading = El gráfico
    .plot = La línea continua es tu saldo, ronda a ronda. La discontinua es su curso esperado: adonde lo habrían llevado por sí solos la ventaja y tus errores. La distancia entre ambas es la suerte. Una partida nueva, o una recuperada, vuelve a juntar las dos líneas.
    .chart = La Tabla de estrategia puede sombrearse para mostrar dónde cometiste los errores.
page-history = Historial
    .what = Se guardan todas las rondas que terminas, salvo en partidas de práctica. El Historial las muestra, de la más reciente a la más antigua. Sus cuatro menús desplegables filtran la lista por mesa, fecha, resultado y errores.
    .item-move = Las flechas arriba y abajo van de ronda en ronda. Avanzar Página y Retroceder Página van de cincuenta en cincuenta, e Inicio y Fin, a los extremos.
    .item-replay = Intro, o un doble clic, reproduce una ronda, con el veredicto del tutor sobre cada decisión.
    .item-steps = En la repetición, Flecha derecha avanza, Flecha izquierda retrocede y Escape vuelve a la lista.
page-history-export =
    .heading = Exportar
    .text = Exportar historial guarda un archivo CSV para hojas de cálculo, con una fila por ronda: cuándo y dónde, las apuestas, las cartas, tus decisiones, el resultado y sus tres partes. Cada carta lleva su número y su palo con iniciales inglesas, así que Th es el 10 de corazones. Si el nombre de una mesa pudiera tomarse por una fórmula, un número o una fecha, se le pone delante un apóstrofo.
page-history-semicolons =
    .text = Si tu hoja de cálculo lo pone todo en una columna, es que espera punto y coma.
page-history-file =
    .heading = Dónde se guarda
    .file = El registro es el archivo history.sqlite, junto a tu partida guardada. Si alguna vez se daña, se recuperan todas las rondas legibles y se te avisa. El historial de una versión anterior se importa solo, mientras juegas.
    .clearing = Borrar registro, en el menú Archivo, elimina el historial, las estadísticas y los ejercicios de todas las mesas. Conservas tu dinero. Hasta que salgas, Recuperar registro lo trae todo de vuelta y conserva las rondas que hayas jugado desde entonces.

page-drills = Ejercicios
    .what = Ejercicios te plantea una decisión tras otra, sin dinero en juego. La mayoría son tus propios errores en { $table }, empezando por los más caros. Las demás son manos en las que falla mucha gente.
    .method = Las respuestas se juzgan por tu método. A quien cuenta se le dice la cuenta y, en juego perfecto, se te dicen las cartas que quedaban.
    .answering = Responde con las teclas de la mesa o con los botones. La tecla { KEY("status") } repite la pregunta, con tus aciertos.
    .schedule = La mano que fallas vuelve tres preguntas después. Si la aciertas, espera seis preguntas, y luego quince. Con tres aciertos seguidos queda aprendida, hasta que vuelvas a tropezar en la mesa.
page-drills-counting =
    .heading = Ejercicio de conteo
    .what = Reparte las cartas de una en una y las va nombrando. Empieza en 0 y cuenta con tu sistema. Al final, escribe la cuenta.
    .pace = Elige cuántas cartas y cuánto dura cada una. Intro empieza y pone en pausa. A tu ritmo, reparte la carta siguiente. Marca De dos en dos para verlas por pares. Baraja entera es una carrera contra el reloj: un buen contador tarda unos 30 segundos.
page-training = Entrenar el conteo
    .skills = Contar son cuatro pequeñas destrezas, y cada una tiene su ejercicio. Hazlos en este orden.
page-training-at-the-table =
    .heading = En la mesa
    .checks = Haz que el crupier te pregunte la cuenta y, de vez en cuando, Repartir traerá una pregunta en vez de cartas. Respóndela, o pulsa Escape para saltarla, y vuelve a repartir.
    .bets = Juzgar mis apuestas compara cada apuesta con la escala que hiciste en el Laboratorio. Si una está mal, el tutor te lo dice al repartir o, si tus avisos llegan antes, frena el reparto una vez. La cuenta sigue tu propia forma de estimar las barajas, y en un caso dudoso valen las dos opciones.
    .leaving = En una mesa propia, Dejar este zapato te lleva a uno nuevo. Ninguna mesa te deja mirar sin jugar, así que, cuando tu plan lo haría, apuesta el mínimo.
    .casino = Marca Como en un casino, y tendrás que sumar las manos tú y estimar las barajas por la bandeja de descartes. Leer la mesa dice hasta dónde está llena.
    .progress = La ventana muestra tus aciertos del último día junto a los de todos los anteriores. Borrar registro también elimina eso.

page-lab = El Laboratorio
    .what = ¿Cuánto ganaría un contador en esta mesa, y con qué frecuencia se arruinaría? Averiguarlo lleva varias vidas de juego. El Laboratorio las despacha antes de que se te enfríe el café.
    .how = Elige una mesa, un sistema y tus apuestas en la página Datos, o déjalos como están, y pulsa Simular. Para jugar mientras trabaja, haz clic en la mesa o elige Ventana siguiente en el menú Ver. Parar acaba la prueba y conserva las cifras obtenidas, igual que cerrar la ventana. Una prueba se detiene sola en cuanto su respuesta es fiable, cosa de unos segundos. Si después cambias una apuesta, el capital o el ritmo, todas las páginas se actualizan al instante, sin otra prueba. Tus datos y tus últimas pruebas se guardan.
page-lab-results =
    .heading = Resultado
page-lab-pages =
    .heading = Las otras páginas
    .item-count = Por cuenta da tu ventaja con cada cuenta y la frecuencia con que sale. Las buenas escasean, y por eso hay que apostar fuerte cuando llegan.
    .item-bankroll = Capital muestra un abanico de lo que puede ser de tu dinero. La línea gruesa es el jugador típico. La mitad de los jugadores queda en la franja oscura, y nueve de cada diez, dentro del abanico. Quien toca fondo, ahí se queda.
    .item-ramp = Mejor escala calcula las apuestas que más ganan para un capital, una amplitud y un riesgo.
    .item-compare = Comparar pone dos pruebas frente a frente y dice si la diferencia es algo más que azar.
    .item-plan = Plan tiene el resto de tu forma de jugar: cuánto zapato se reparte, cómo estimas las barajas que quedan y cuándo te vas, miras sin jugar o juegas más manos.
    .item-indices = Índices ordena los cambios de jugada por lo que gana cada uno con tus apuestas. Aprende los mejores, y ponle a cualquiera la cuenta con la que tú te lo sabes.
    .item-trip = Viaje dice cuánto dinero llevar para tantas horas, y tus probabilidades de perderlo y de alcanzar una meta. Guardar página lo pone en una hoja, con tu escala y tus índices.
    .item-rate = Tu juego compara tu registro con el plan: lo que ganas tal como lo juegas de verdad, y qué hábito te sale más caro.
    .tables = Bajo cada gráfico grande hay una tabla con sus cifras, que puede leerse fila por fila.
    .heading-limits = Lo que no tiene en cuenta
    .limits = El jugador del Laboratorio nunca pierde la cuenta, encuentra un zapato nuevo en cuanto deja otro y siempre tiene con qué doblar y dividir. A ti te irá un poco peor.
page-ramp = Tu escala de apuestas
    .what = Saber la cuenta real, por sí solo, no gana nada. El dinero viene de apostar poco mientras la ventaja es de la casa y mucho mientras es tuya. Una escala es tu lista de cuánto apostar con cada cuenta, fijada de antemano para que tus nervios no tengan voto.
    .heading = Haz la tuya
    .item-first = Primero, abre el Laboratorio y elige tu mesa y tu sistema. En Jugar, elige Por la tabla, salvo que te sepas tus índices. Pulsa Simular.
    .item-second = Segundo, mira Por cuenta y busca con qué cuenta pasa a ser tuya la ventaja. Por debajo, cada apuesta es el alquiler del asiento.
    .item-third = Tercero, ve a Mejor escala. Indica un capital: dinero que podrías perder, hasta el último dólar, y encogerte de hombros. Elige una amplitud, que es cuántas veces cabe tu apuesta menor en la mayor. Prueba con 1 a 12 para un zapato y con 1 a 6 para una o dos barajas. Luego elige un riesgo de ruina. Con un 5%, uno de cada veinte jugadores así lo pierde todo.
    .item-fourth = Cuarto, pulsa Probar esta escala, que la comprueba con zapatos nuevos. Mira la página Capital y pregúntate si aguantarías ser el jugador sin suerte.
    .item-fifth = Quinto, vuelve a Datos y reduce la escala a escalones que puedas recordar. Resultado muestra al instante cuánto cuesta eso. Rara vez es mucho.
    .item-last = Por último, pulsa Usar en la mesa. Todo el plan es ya tuyo y se guarda con tu partida. Marca Juzgar mis apuestas en Entrenar el conteo, y el tutor te hará cumplirlo.
page-ramp-risks =
    .unbeatable = Si el Laboratorio dice que ninguna escala gana, créele. Hay mesas imbatibles, y en ellas la mejor apuesta es ninguna.
    .heading = Los riesgos, sin rodeos
    .item-losing = Perderás durante largas temporadas. Un buen contador pierde casi la mitad de las noches, y puede ir perdiendo tras cientos de horas sin haber cometido un solo error.
    .item-ruin = Puedes arruinarte haciéndolo todo bien. El riesgo de ruina es real y crece rápido: duplica todas las apuestas, y un riesgo del 5% pasa a ser del 22%.
    .item-slips = La ventaja ronda la centésima parte de lo que apuestas. Unos despistes en la cuenta, o unas apuestas por corazonada, lo devuelven todo.
    .item-casinos = Un casino no está obligado a dejarte jugar. Si cree que cuentas, puede barajar antes, limitar tus apuestas o enseñarte la puerta. En muchos lugares es delito usar un aparato en la mesa.
    .item-money = En este juego no hay dinero de verdad, y nada de lo que dice es un consejo para apostarlo. Si apostar ya no te divierte, ninguna escala lo arregla. Déjalo y habla con alguien.

page-tour = La Gira
    .what = La Gira te lleva por { $casinos } casinos, cada uno con sus reglas y algo que enseñar. En cada visita recibes dinero de la casa, una meta y unas pocas rondas. Si tienes la meta al acabar las rondas, se abre el siguiente casino. Si no, puedes volver enseguida. Las cartas nunca están amañadas.
    .heading-bets = Cómo apostar
    .bets = Apostar siempre lo mismo rara vez funciona, y apostar el máximo, tampoco. Hay que apostar en todas las rondas, así que busca un colchón por encima de la meta: más o menos una apuesta mínima por cada dos rondas que falten. Mientras no lo tengas, apuesta lo que te falta, o la mitad si hay tiempo de ganar dos veces. Cuando lo tengas, apuesta el mínimo. El tapete muestra qué probabilidad tienes si apuestas bien en adelante.
    .last = En la última ronda solo importa la meta. Si no basta con ganar, dobla, aunque la mano sea mala. Si te sobra media apuesta, rendirte puede ser lo más prudente. Una jugada así nunca cuenta como error.
    .coach = Entre rondas, pulsa { KEY("advice") } o desliza a la derecha, y el tutor te da la mejor apuesta. Una apuesta o jugada hecha con ayuda del tutor, de su paleta, de un aviso o de la tabla no cuenta para las estrellas ni los puntos.
page-tour-rewards =
    .heading-places = Los locales
    .places = Cada casino tiene su crupier, sus habituales, su melodía y su ambiente. En Ajustes puedes bajar la música y la sala, y quitar la charla. Con dos estrellas ganas el dorso de las cartas de un casino, y cada tres trofeos, un motivo de escritorio. Elígelos en Trofeos.
    .heading-stars = Estrellas
    .stars = Una estrella es por la meta. Las otras dos no dependen de la suerte: una por acertar nueve jugadas de cada diez, y otra por nueve buenas apuestas de cada diez. Cada una exige { $decisions } o más. Una apuesta es buena si no cede más de dos puntos de tu probabilidad. Cada casino guarda todas las estrellas que ganes en él.
    .heading-scores = Puntos y trofeos
    .scores = Una visita que alcanza su meta vale 100 puntos, más su porcentaje de jugadas correctas y su porcentaje de buenas apuestas. Todo eso se multiplica por el puesto del casino en la Gira.
    .trophies = Los trofeos se ganan en cualquier mesa, pero nunca en una partida de práctica ni jugando mal una mano. En Vegas 1994 y en A Ciegas van a la vitrina sin anunciarse.
page-tournament = Torneos
    .what = Cinco jugadores empiezan con { $start } cada uno, y gana quien tenga más fichas tras { $rounds } rondas. Juegas contra el crupier, como siempre, pero a quienes debes vencer es a los demás. El turno de apostar primero va rotando, y ves las apuestas que se hacen antes que la tuya.
    .standings = Las posiciones están siempre en el tapete. Pulsa { KEY("count") }, o desliza a la derecha con dos dedos, para oírlas.
    .heading = Cómo ganar
    .item-together = Todos se enfrentan al mismo crupier, así que suelen ganar y perder a la vez. Si vas en cabeza, iguala las apuestas de quienes te siguen.
    .item-apart = Si vas detrás, haz lo contrario: apuesta lo bastante para adelantar al líder si ambos ganan, o tan poco que quedes delante si ambos pierden.
    .item-coach = Pulsa { KEY("advice") } o desliza a la derecha, y el tutor te da una apuesta y tu probabilidad de ganar. En las últimas { $last } rondas prueba todas las apuestas y jugadas, y puede decirte que dobles una mano que jamás doblarías.
page-tournament-rivals =
    .heading = Los rivales
    .text = Juegan por la tabla y nunca ven una carta tapada. Cada uno tiene su forma de apostar. El que se queda a { $far } del líder apuesta para ponerse en cabeza de golpe.
page-tournament-friends =
    .heading = Amigos
    .text = Pueden sentarse hasta cuatro amigos en este equipo. Se muestra y se dice a quién le toca, así que uno puede jugar de oído y otro mirando. Solo se registran las rondas del primer jugador. Un amigo que esté lejos puede usar tu código, y tendrá las mismas cartas y los mismos rivales.
page-daily = El Reto diario
    .what = Cada día trae { $hands } manos difíciles, iguales para todo el mundo. En cada una tomas una decisión. Luego la mano se juega sola, y se te explica el porqué de la mejor jugada. Pulsa { KEY("deal") } o desliza hacia arriba para ir a la siguiente.
    .table = Cada día tiene su mesa, así que léela primero, o pulsa { KEY("count") } para oírla. El lunes es amable. Para el domingo las reglas son raras, faltan cartas de una única baraja y la tabla habitual falla más o menos la mitad de las veces. Lo que no se indica es como siempre: el crupier echa el vistazo y se planta con 17 blando, y puedes doblar tras dividir.
    .score = Los puntos son por tus decisiones, nunca por las cartas. La mejor jugada da { $points } puntos, y siempre gana al menos { $margin } más que cualquier otra, con una apuesta de { $bet }. Fallar por poco da hasta 4, y un error caro, ninguno. En el primer intento no hay pistas, tabla ni paleta.
page-deal-streak =
    .heading = El Calendario
    .text = Tu primer intento del día va al Calendario, y tu racha es el número de días seguidos que has terminado. Si dejas un intento a medias, te espera, incluso pasada la medianoche, y tu racha también. Además puedes jugar cualquier día anterior, que queda marcado como tardío. Copiar resultado no revela ninguna carta.
page-deal =
    .heading = Duelo por código
    .what = Cualquier palabra es un código para { $rounds } rondas a { $bet } cada una. El tutor juega las mismas cartas y no ve más que tú. Cuando juega de otro modo, se te dice. Mándale a alguien el código, y luego tu resultado.
    .shoes = Cada ronda tiene su propio zapato, y el crupier saca del fondo. Así, nada de lo que hagas cambia las cartas del crupier ni las rondas siguientes.
    .skill = Al final, la diferencia entre los dos se separa en dos partes. La destreza es lo que costaron tus decisiones en promedio. El resto es suerte. Si juegas a la perfección, empatas.
