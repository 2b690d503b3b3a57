training-notes = Notas
training-practice-note = En una partida de práctica no se registra ninguna respuesta.
training-right = Correcto.
training-wrong = Error.
training-score = Aciertos: { $right } de { $answered }.

training-ramp-after =
    { $leaves ->
        [true] Tutor: con { $count }, tu plan deja este zapato.
       *[false] Tutor: con { $count }, tu escala apuesta { $wanted }, no { $bet }.
    }
training-ramp-before =
    { $leaves ->
        [true] Espera: con { $count }, tu plan deja este zapato. Dejar este zapato está en el menú Tutor, en Contar cartas. Para quedarte, vuelve a repartir.
       *[false] Espera: con { $count }, tu escala apuesta { $wanted }, no { $bet }. Si insistes, vuelve a repartir.
    }
training-more-hands = Tutor: con esta cuenta, tu plan juega { $hands } manos.
training-count-check = Control de cuenta
    .question = Antes de repartir: ¿cuál es la cuenta corrida?
    .right = Correcto: { $count }.
    .go-on = Ahora apuesta y reparte.
training-running-count = Cuenta
    .help = Escribe aquí la cuenta corrida.
training-check-count = Revisar
    .help = Te dice si tu cuenta es correcta.
training-count-is =
    { $isRight ->
        [true] Correcto: la cuenta es { $count }.
       *[false] Error: la cuenta es { $count }, no { $answer }.
    }

training-introduction = Empieza en 0. Cuenta { $tags }.
training-length = Cartas
    .help = Cuántas cartas tiene el próximo reparto. De la baraja entera se apartan dos y, a tu ritmo, se cronometra.
    .option =
        { $cards ->
            [52] Baraja entera
           *[other] { $cards }
        }
training-pairs = De dos en dos
    .help = Descubre dos cartas a la vez, para que aprendas a anular una alta con una baja.
training-deck-time = Tardaste { $seconds } segundos con la baraja.
    .best =
        { $isNew ->
            [true] Es tu mejor tiempo de esta sesión.
           *[false] Tu mejor tiempo de esta sesión es { $best }.
        }
training-pace = Ritmo
    .help = Cuánto dura cada carta. A tu ritmo, Intro reparte la siguiente.
    .option =
        { $seconds ->
            [0] El mío
            [one] Un segundo
           *[other] { $seconds } segundos
        }
training-start = Iniciar
    .help = Reparte cartas nuevas, contando desde 0.
training-go-on = Seguir
    .help = Reparte el resto de las cartas.
training-next-card = Otra carta
    .help = Reparte una carta más.
training-pause = Pausa
    .help = Detiene el reparto hasta que sigas.
training-paused = En pausa.
training-paused-by-itself = El Ejercicio de conteo está en pausa.
training-card-of = Carta { $card } de { $cards }
training-cards = { $cards } cartas
training-what-is-the-count = ¿Cuál es la cuenta?
training-how-to-answer =
    { $style ->
        [keys] { "" }
       *[gestures] Desliza hacia arriba o abajo para fijarla y luego toca dos veces.
    }
training-drill-count = Cuenta
    .help = Escribe aquí la cuenta cuando se te pregunte.
training-working = La cuenta tras cada carta: { $steps }.
    .step = con { $card } queda en { $count }

training-task =
    { $method ->
        [chart] Elige la mejor jugada con zapato nuevo en { $table }.
        [count] Elige la jugada que indica tu cuenta en { $table }.
       *[perfect] Elige la mejor jugada en { $table } para las cartas que quedan o, si no se indican, con zapato nuevo.
    }
training-index-task = Elige la jugada que indica { $system } en { $table }.
training-answer-with =
    { $style ->
        [gestures] Responde con los gestos de la mesa. Mantén un dedo para repetir la pregunta.
       *[keys]
            { $hasGestures ->
                [true] Responde con las teclas o los gestos de la mesa. La tecla { KEY("status") } repite la pregunta.
               *[false] Responde con las teclas de la mesa. La tecla { KEY("status") } repite la pregunta.
            }
    }
training-common-case = Mucha gente falla esta mano.
training-habit = Este es uno de los hábitos que más te cuestan.
training-top-index = Este es uno de los índices que más ganan.
training-own-mistake =
    { $count ->
        [1] Fallaste esta mano una vez en la mesa, y te costó { $cost }.
       *[other] Fallaste esta mano { $count } veces en la mesa, y te costó { $cost }.
    }
training-drill-table = Mesa de ejercicios
training-question =
    { $afterSplit ->
        [true] Tras dividir, tienes { $cards }. El crupier muestra { $up }.
       *[false] Tienes { $cards }. El crupier muestra { $up }.
    }
training-insurance = ¿Seguro?
training-no-doubling = No se puede doblar.
training-caption =
    { $afterSplit ->
        [true] Tras dividir: { $total }
       *[false] Tú: { $total }
    }
training-choices = ¿{ CAPITALISED($choices) }?
    .choice =
        { $action ->
            [hit] pides
            [stand] te plantas
            [double] doblas
            [split] divides
            [surrender] te rindes
            [insure] aseguras
           *[decline] rechazas
        }
training-not-allowed = Con esta mano, no.
training-answer-help = Da esta respuesta. La tecla { $key } también.
training-how-to-close =
    { $canSplit ->
        [true] Para cerrar la ventana, desliza a la derecha y luego desliza hacia abajo con 2 dedos.
       *[false] Para cerrar la ventana, desliza hacia abajo con 2 dedos.
    }
training-last-answer = Última respuesta:
training-correction = Con { $hand }, hay que { $play }.
training-given-up = Tu jugada cede { $cost } en una apuesta de { $bet }.
training-learnt =
    { $all ->
        [one]
            { $learnt ->
                [0] Una mano por aprender.
               *[other] Ya aprendiste la única mano que fallaste.
            }
       *[other] Llevas aprendidas { $learnt } de las { $all } manos que fallaste.
    }

training-answer-field-help = Escribe aquí tu respuesta.
training-check = Revisar
    .help = Te dice si acertaste y hace otra pregunta.
training-true-count-quiz = Ejercicio de cuenta real
    .introduction =
        { $rounding ->
            [nearest] Divide la cuenta corrida entre las barajas que quedan y redondea al más cercano: 3,5 da 4, y menos 3,5 da menos 3.
            [truncate] Divide la cuenta corrida entre las barajas que quedan y quita los decimales: 3,5 da 3, y menos 3,5 da menos 3.
           *[down] Divide la cuenta corrida entre las barajas que quedan y redondea hacia abajo: 3,5 da 3, y menos 3,5 da menos 4.
        }
    .question =
        { $decks ->
            [one] Cuenta corrida { $running }, y queda una baraja. ¿Cuenta real?
           *[other] Cuenta corrida { $running }, y quedan { $decks } barajas. ¿Cuenta real?
        }
    .working =
        { $isRounded ->
            [true] { CAPITALISED($running) } entre { $decks } da { $exact }, que se redondea a { $answer }.
           *[false] { CAPITALISED($running) } entre { $decks } da { $exact }.
        }
training-bet-quiz = Ejercicio de apuestas
    .introduction =
        { $asksHands ->
            [true] Di cuántas manos juega tu plan, o 0 si no juega o se va.
           *[false] Di cuánto apuesta tu plan en cada mano, o 0 si no juega o se va.
        }
    .label = Tu respuesta
    .question =
        { $decks ->
            [one] Cuenta corrida { $running }, y queda una baraja.
           *[other] Cuenta corrida { $running }, y quedan { $decks } barajas.
        }
    .asks =
        { $asksHands ->
            [true] ¿Cuántas manos?
           *[false] ¿Tu apuesta?
        }
    .working =
        { $does ->
            [leaves] Con { $count }, tu plan deja el zapato.
            [sits] Con { $count }, tu plan no juega.
           *[bets] Con { $count }, tu plan apuesta { $bet }.
        }
training-decks-left-quiz = Ejercicio de barajas restantes
    .introduction =
        { $decks ->
            [one] El zapato tenía una baraja. { $within } A ojo, guíate por los descartes. De oído, calcula 19 manos por baraja, contando las del crupier.
           *[other] El zapato tenía { $decks } barajas. { $within } A ojo, guíate por los descartes. De oído, calcula 19 manos por baraja, contando las del crupier.
        }
    .within =
        { $quarters ->
            [1] Estima cuántas quedan, con un margen de un cuarto de baraja.
            [2] Estima cuántas quedan, con un margen de media baraja.
           *[other] Estima cuántas quedan, con un margen de una baraja.
        }
    .question =
        { $rounds ->
            [one]
                { $players ->
                    [one] Va una ronda, con un jugador y el crupier. ¿Cuántas barajas quedan?
                   *[other] Va una ronda, con { $players } jugadores y el crupier. ¿Cuántas barajas quedan?
                }
           *[other]
                { $players ->
                    [one] Van { $rounds } rondas, con un jugador y el crupier. ¿Cuántas barajas quedan?
                   *[other] Van { $rounds } rondas, con { $players } jugadores y el crupier. ¿Cuántas barajas quedan?
                }
        }
    .working =
        { $dealt ->
            [one]
                { $decks ->
                    [one] Salió una carta, lo que deja { $left } de una baraja.
                   *[other] Salió una carta, lo que deja { $left } de { $decks } barajas.
                }
           *[other]
                { $decks ->
                    [one] Salieron { $dealt } cartas, lo que deja { $left } de una baraja.
                   *[other] Salieron { $dealt } cartas, lo que deja { $left } de { $decks } barajas.
                }
        }
    .tray =
        { $decks ->
            [1] Descartes, de una baraja
           *[other] Descartes, de { $decks } barajas
        }

training-count-checks = Preguntarme la cuenta
    .help = De vez en cuando, el crupier pregunta la cuenta corrida antes de repartir.
    .option =
        { $often ->
            [never] Nunca
            [seldom] A veces
           *[often] A menudo
        }
training-judge-bets = Juzgar mis apuestas
    .help = El tutor te avisa cuando una apuesta no es la que indica tu escala.
training-as-in-casino = Como en un casino
    .help = Hasta que acaba la ronda no se muestra ni se dice ningún total. Una bandeja de descartes sustituye al número de cartas que quedan.
training-no-ramp = Cuentas con { $system }. Para que se juzguen tus apuestas, haz antes una escala en el Laboratorio.
training-ramp = Cuentas con { $system }, y tu escala es { $ramp }.
training-counting-drill = Conteo
    .help = Reparte cartas a tu ritmo y te pregunta la cuenta.
    .asks = La cuenta corrida de una serie de cartas.
training-decks-left = Barajas
    .help = Te pide que estimes cuántas barajas quedan.
    .asks = Cuántas barajas quedan: a ojo, por los descartes, o de oído, por las rondas jugadas.
training-true-count = Cuenta real
    .help = Te pide que conviertas cuentas corridas en reales.
    .asks = La cuenta corrida dividida entre las barajas que quedan. El KO no necesita este ejercicio ni el anterior.
training-index-drill = Índices
    .help = Pregunta los índices que más ganan en esta mesa.
    .asks = Los índices clave, cada uno justo por encima o por debajo de su cuenta. Responde con las teclas de la mesa.
training-drill = Ejercicio
    .asks = Qué pregunta
training-skill =
    { $skill ->
        [tableCount] Cuenta en la mesa
        [bets] Apuestas por escala
        [cards] Ejercicio de conteo
        [trueCount] Cuenta real
        [decksLeft] Barajas restantes
       *[indices] Índices
    }
training-progress = Progreso
    .skill = Aciertos
    .latest = Último día
    .before = Antes
    .days = Día a día
    .score = { $percent }% de { $asked }
    .untried = Sin probar
    .row =
        { $isTried ->
            [true] { $skill }: acertaste el { $score } en tu último día.
           *[false] { $skill }: aún sin probar.
        }
    .earlier =
        { $days ->
            [one] El día anterior, el { $score }.
           *[other] Los { $days } días anteriores, el { $score }.
        }
