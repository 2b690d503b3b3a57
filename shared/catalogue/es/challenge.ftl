challenge-trophy-blackjack = Talento natural
    .how = Gana con un blackjack
challenge-trophy-double = Ración doble
    .how = Gana una mano doblada
challenge-trophy-split = Divide y vencerás
    .how = Divide y gana todas las manos
challenge-trophy-charlie = El viejo Charlie
    .how = Haz un Charlie
challenge-trophy-sevens = Siete de la suerte
    .how = Suma 21 con tres sietes
challenge-trophy-threeHands = Triplete
    .how = Ocupa tres asientos y gana todas las manos
challenge-trophy-fiveWins = En racha
    .how = Gana cinco rondas sin perder entre ellas
challenge-trophy-firstGoal = En camino
    .how = Alcanza una meta en la Gira
challenge-trophy-flawless = De manual
    .how = Acaba una visita sin errores ni ayuda
challenge-trophy-wholeTour = Gira triunfal
    .how = Alcanza la meta en todos los casinos
challenge-trophy-beatCoach = Matagigantes
    .how = Logra 100 en un Reto diario de fin de semana
challenge-trophy-week = Cliente fijo
    .how = Termina el Reto diario siete días seguidos
challenge-trophy-tenWins = Imparable
    .how = Gana diez rondas sin perder entre ellas
challenge-trophy-allStars = Superestrella
    .how = Gana todas las estrellas de la Gira
challenge-trophy-month = De luna a luna
    .how = Termina el Reto diario 30 días seguidos
challenge-trophy-fiftyDays = Perro viejo
    .how = Termina el Reto diario en 50 días distintos
challenge-choose-cardBack = Dorso
    .help = Para todas las mesas que no tienen cartas propias.
challenge-choose-desktop = Escritorio
    .help = El motivo que hay detrás de las ventanas.
challenge-shelf = La vitrina
    .backs = Gana { $stars } estrellas en un casino y podrás usar el dorso de sus cartas donde quieras.
    .pattern = El próximo motivo de escritorio llega con { $trophies } trofeos.
    .summary = Tienes { $won } de los { $all } trofeos. No se ganan en partidas de práctica ni con una mano mal jugada.
    .trophy =
        { $isWon ->
            [true] { $name }. { $how }. Ganado el { $day }.
           *[false] { $name }. { $how }. Aún sin ganar.
        }

challenge-round = Ronda { $round } de { $rounds }
challenge-goal = Meta { $goal }
challenge-opened = { $casino } abre sus puertas.
challenge-tour-done = ¡Completaste la Gira!
challenge-end-of-visit = Fin de la visita
challenge-go-on = Seguir

challenge-casinos = Casinos
    .help = Cada uno abre cuando alcanzas la meta en el anterior.
    .item =
        { $isShut ->
            [true] { $casino }, cerrado
           *[false]
                { $stars ->
                    [one] { $casino }, una estrella
                   *[other] { $casino }, { $stars } estrellas
                }
        }
challenge-lesson =
    { $casino ->
        [tour-saloon] Un juego justo y un buen sitio para aprender la tabla. Con 13 duro o más, plántate si el crupier muestra una carta baja, hasta el 6. Contra las demás, pide hasta llegar a 17. La Tabla de estrategia, en el menú Tutor, trae todos los casos.
        [tour-gold] Una sola baraja parece una ganga, hasta que lees el tapete. El blackjack paga 6 a 5: por una apuesta de { BEFORE_NOUN($bet) } cobras { $paid } en vez de { $fair }. Esa sola regla te cuesta más que todas las barajas extra del pueblo.
        [tour-sabot] La crupier no mira si tiene blackjack hasta que has jugado, y entonces se lleva todas tus apuestas. Así que, contra un diez o un as, no dobles nunca, y tampoco dividas los ochos.
        [tour-riverboat] Cinco cartas sin pasarse ganan siempre. Con cuatro que sumen 15 o menos, pide otra, incluso contra una carta ante la que sueles plantarte.
        [tour-flag] Puedes rendirte antes de que el crupier mire si tiene blackjack. Media apuesta es buen precio por librarte de casi cualquier mano mala contra un diez o un as, así que ríndete con gusto.
        [tour-deck] Una baraja, repartida casi entera, y a 3 a 2: aquí vale la pena contar. Pregunta la cuenta antes de cada apuesta. Espera mientras esté baja y apuesta fuerte cuando esté alta.
       *[other] { "" }
    }
challenge-not-now = Ahora no
    .help = Cierra esta ventana.
challenge-visit = Visitar
    .help = Te lleva a este casino.
challenge-ok = OK
    .help = Cierra esta ventana.

challenge-scores = Las mejores visitas
    .title = Salón de la Fama de Vegas Blackjack
    .place = Puesto
    .name = Nombre
    .casino = Casino
    .date = Fecha
    .score = Puntos
    .rank = { $place }.
    .stranger = Alguien de paso
    .none = Aún no hay récords. Cada visita de la Gira que alcanza su meta recibe una puntuación.
    .register = Elige Registrarse, en el menú de la pica, para que figure tu nombre.

challenge-deal-name = Duelo { $code }
challenge-lead =
    { $leader ->
        [player] { $lead } más que el tutor
        [coach] { $lead } menos que el tutor
       *[neither] Empate con el tutor
    }
challenge-you-are =
    { $leader ->
        [player] Le llevas { $lead } al tutor.
        [coach] El tutor te lleva { $lead }.
       *[neither] Vas a la par con el tutor.
    }
challenge-winner =
    { $leader ->
        [player] Le ganaste al tutor por { $lead }.
        [coach] El tutor te ganó por { $lead }.
       *[neither] Empataste con el tutor.
    }
challenge-played-best = No se podía jugar mejor.
challenge-skill-and-luck =
    { $wasUnlucky ->
        [true] Tu juego valió { $cost } menos que el del tutor, y la suerte te costó { $luck }.
       *[false] Tu juego valió { $cost } menos que el del tutor, y la suerte te dio { $luck }.
    }
challenge-skill-and-luck-briefly = Destreza { $skill }, suerte { $luck }
challenge-repeated-play =
    { $times ->
        [1] { $play }
        [2] { $play } dos veces
       *[other] { $play } { $times } veces
    }
challenge-coachs-round =
    { $result ->
        [won] El tutor eligió { $plays }, y ganó { $amount }.
        [lost] El tutor eligió { $plays }, y perdió { $amount }.
       *[pushed] El tutor eligió { $plays }, y quedó igual.
    }
challenge-coachs-net = Tutor { $amount }
challenge-last-round = Esa fue la última ronda.
challenge-rounds-to-go =
    { $rounds ->
        [one] Queda una ronda.
       *[other] Quedan { $rounds } rondas.
    }
challenge-end-of-deal = Fin del duelo
challenge-copied = Resultado copiado, listo para pegar.
challenge-code = Código
    .help = Da igual usar mayúsculas o minúsculas.
    .note = Cualquier palabra o fecha es un duelo de veinte rondas. Quien use el mismo código recibe las mismas cartas.
    .words = ace, joker, lucky, neon, oasis, velvet, cactus, marble
challenge-play-code = Jugar
    .help = Abre el duelo de este código.

challenge-today = Hoy: { $verdict }
challenge-streak =
    { $present ->
        [one] Tu racha es de un día, y la más larga, de { $longest }.
       *[other] Tu racha es de { $present } días, y la más larga, de { $longest }.
    }
challenge-tie = Empate

challenge-begun = Tu visita está en curso: llevas { $played } de { $rounds } rondas.
    .short = { $played }/{ $rounds }

challenge-marks = Rondas mejores que las del tutor: { $better }. Rondas peores: { $worse }.
    .key = Cada ronda frente a la del tutor: + mejor, = igual, - peor.
challenge-ending-unsigned = Tu puntuación aún no lleva nombre.
challenge-sign = Firmar
challenge-next =
    { $next ->
       *[onward] Seguir…
        [again] Reintentar
        [calendar] Calendario
        [code] Otro duelo…
        [tournament] Otro torneo…
    }
challenge-next-purpose =
    { $next ->
       *[onward] Para seguir
        [again] Para intentarlo de nuevo
        [calendar] Para ir al Calendario
        [code] Para otro duelo
        [tournament] Para otro torneo
    }
challenge-ending-next =
    { $style ->
        [keys] { challenge-next-purpose }, pulsa { KEY("deal") }.
       *[gestures] { challenge-next-purpose }, desliza hacia arriba.
    }
challenge-ending-review =
    { $style ->
        [keys] Para repasar tus errores, pulsa { KEY("surrender") }.
       *[gestures] Repasar mis errores está en el menú Tutor.
    }
challenge-ending-sign =
    { $style ->
        [keys] Para firmar tu puntuación, pulsa { KEY("insure") }.
       *[gestures] Para firmar tu puntuación, elige Registrarse en el primer menú.
    }

challenge-poster = Acerca de este casino
    .goal =
        { $atEnd ->
            [true] Empieza con { $start } y ten { $goal } o más al cabo de { $rounds } rondas.
           *[false] Convierte { $start } en { $goal } en { $rounds } rondas o menos.
        }
    .rules = Las reglas: { $rules }.
    .bets = Apuestas desde { $least } hasta { $most }. Te sientas con { $company }.
challenge-hold-the-goal = Debes conservar la meta al acabar las rondas.
challenge-reminder =
    { $side ->
        [short]
            { $rounds ->
                [one] Necesitas { $amount } más, en una ronda.
               *[other] Necesitas { $amount } más, en { $rounds } rondas.
            }
        [over]
            { $rounds ->
                [one] Superas la meta en { $amount }, y queda una ronda.
               *[other] Superas la meta en { $amount }, y quedan { $rounds } rondas.
            }
       *[level]
            { $rounds ->
                [one] Estás justo en la meta, y queda una ronda.
               *[other] Estás justo en la meta, y quedan { $rounds } rondas.
            }
    }
challenge-visit-end =
    { $end ->
        [goal] ¡Alcanzaste la meta!
        [broke] Te quedaste sin dinero.
        [short] La meta ya no está a tu alcance.
       *[time] Se acabaron tus rondas.
    }
challenge-visit-stars =
    { $stars ->
        [0] No ganas ninguna estrella.
        [one] Ganas una estrella.
       *[other] Ganas { $stars } estrellas.
    }
challenge-visit-score = Tu puntuación es { $score }.
challenge-helped =
    { $helped ->
        [one] El tutor te ayudó en una decisión, que no puntúa.
       *[other] El tutor te ayudó en { $helped } decisiones, que no puntúan.
    }
challenge-worst-bet =
    { $points ->
        [one] Tu peor apuesta fue de { $bet } en la ronda { $round }, donde lo mejor era apostar { $best }. Te costó un punto de probabilidad.
       *[other] Tu peor apuesta fue de { $bet } en la ronda { $round }, donde lo mejor era apostar { $best }. Te costó { $points } puntos de probabilidad.
    }
challenge-ending-visit =
    { $rounds ->
        [one] { $money } tras una ronda.
       *[other] { $money } tras { $rounds } rondas.
    }
challenge-star-goal =
    { $isWon ->
        [true] Llegaste a { $goal }.
       *[false] La meta era de { $goal }.
    }
challenge-star-rule =
    { $isTooFew ->
        [true] La estrella exige { $least } o más.
       *[false] Nueve de cada diez dan estrella.
    }

challenge-coachs-plays = El tutor eligió { $plays }
challenge-recent = Códigos recientes
    .help = Elige uno para continuarlo o volver a jugarlo.
    .begun = { $code }: rondas jugadas, { $played }.
    .finished = { $code }: { $verdict }
challenge-days = Días jugados
    .help = Elige hoy o cualquier día anterior. Las flechas van de día en día.
challenge-day-left = Tu intento del { $day } está sin terminar, y tu racha lo espera.
challenge-chosen-day = { $day }: { $verdict }
challenge-month = Mes
    .help = Cada día jugado muestra su puntuación.
challenge-copy-today = Copiar resultado
    .help = Copia el resultado de este día, en unas líneas que no revelan ninguna carta.
    .unfinished = Termina antes el reto de este día.
challenge-play-today = Jugar
    .help = Abre el reto de este día. Solo cuenta el primer intento.
    .again = Repetir
    .finish = Terminar
challenge-chance =
    { $isInPlay ->
        [true] Tenías un { $chance }
       *[false] Tienes un { $chance }
    }
challenge-right-plays =
    { $all ->
        [one] Decisiones correctas: { $right } de { $all }.
       *[other] Acertaste { $right } de { $all } decisiones.
    }
    .unhelped = Jugadas correctas sin ayuda: { $right } de { $all }.
challenge-good-bets =
    { $all ->
        [one] Buenas apuestas: { $right } de { $all }.
       *[other] Mediste bien { $right } de { $all } apuestas.
    }
    .unhelped = Buenas apuestas sin ayuda: { $right } de { $all }.
