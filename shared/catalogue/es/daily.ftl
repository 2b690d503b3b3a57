daily-name =
    { $isFirst ->
        [true] Reto diario, { $day }
       *[false] Reto diario repetido, { $day }
    }
daily-hand = Mano { $round } de { $rounds }
daily-score = Puntos { $score }
daily-next-hand =
    { $hand ->
        [10] Última mano.
       *[other] Mano { $hand }.
    }
daily-points = Manos respondidas: { $answered }. Aciertos: { $right }.
daily-how-again = Para volver a oír la mesa, pulsa { KEY("count") } o desliza a la derecha con 2 dedos.
daily-glance-choose = Elige la mejor jugada. Lo que puntúa es la decisión, no las cartas.
daily-glance-next = Pulsa { KEY("deal") } para la mano siguiente.

daily-table = La mesa del día
    .heading = Mesa del { $weekday }
daily-decks =
    { $decks ->
        [1] Una baraja.
       *[other] { $decks } barajas.
    }
daily-gone = Faltan en la baraja: { $cards }.
daily-gone-cards =
    { $value ->
        [1] los ases
        [2] los doses
        [3] los treses
        [4] los cuatros
        [5] los cincos
        [6] los seises
        [7] los sietes
        [8] los ochos
        [9] los nueves
       *[10] { $count } de los dieciséis dieces
    }
daily-twist-hitsSoft17 = El crupier pide con 17 blando.
    .cause = La tabla habitual indica { $play }, pero este crupier pide con 17 blando.
daily-twist-noDoubleAfterSplit = No se dobla tras dividir.
    .cause = La tabla habitual indica { $play }, pero aquí no puedes doblar tras dividir.
daily-twist-noPeek = Sin vistazo: un blackjack se lleva todo lo apostado.
    .cause = La tabla habitual indica { $play }, pero este crupier no ha mirado su carta y aún puede tener blackjack.
daily-twist-surrender = Puedes rendirte.
    .cause = La tabla habitual indica { $play }, pero esta mesa admite la rendición.
daily-twist-earlySurrender = Rendición temprana, sin vistazo.
    .cause = La tabla habitual indica { $play }, pero este crupier aún puede tener blackjack, y al rendirte lo esquivas.
daily-twist-fiveCards = Cinco cartas siempre ganan.
    .cause = La tabla habitual indica { $play }, pero aquí cinco cartas siempre ganan.
daily-twist-sixCards = Seis cartas siempre ganan.
    .cause = La tabla habitual indica { $play }, pero aquí seis cartas siempre ganan.
daily-twist-doubleWins = Toda victoria paga 2 a 1.
    .cause = La tabla habitual indica { $play }, pero aquí toda victoria paga 2 a 1, lo que premia apostar más.
daily-cause-gone = La tabla habitual indica { $play }, pero las cartas que faltan lo cambian: el { $tens } de las restantes valen 10, cuando lo normal es el 31%.
daily-cause-decks =
    { $decks ->
        [1] La tabla habitual indica { $play }, pero con una sola baraja las cartas de la mesa lo cambian.
       *[other] La tabla habitual indica { $play }, pero estas cartas y reglas concretas lo cambian.
    }

daily-verdict =
    { $isRight ->
        [true] Correcto: { $points } puntos.
       *[false]
            { $points ->
                [0] Era mejor { $play }. Sin puntos.
                [one] Era mejor { $play }. Un punto.
               *[other] Era mejor { $play }. Sumas { $points } puntos.
            }
    }
daily-averages = En promedio, { $outcomes }.
    .outcome =
        { $result ->
            [won] { $play } gana { $amount }
            [lost] { $play } pierde { $amount }
           *[pushed] { $play } ni gana ni pierde
        }
daily-playing =
    { $action ->
       *[hit] pedir
        [stand] plantarse
        [double] doblar
        [split] dividir
        [surrender] rendirse
    }

daily-scorecard = Marcador
daily-result = Lograste { $score } de 100.
daily-streak =
    { $kind ->
        [practice] Este intento fue de práctica. Vale el primero.
        [late] Queda marcado como tardío y no cuenta para la racha.
       *[counts]
            { $streak ->
                [one] Tu racha es de un día.
               *[other] Tu racha es de { $streak } días.
            }
    }
daily-chart-would = La tabla habitual de seis barajas habría logrado { $score }.
daily-last-hand = Última mano: { $verdict }
daily-ending-review =
    { $style ->
        [keys] Para repasar las manos, pulsa { KEY("surrender") }.
       *[gestures] Repasar las manos está en el menú Tutor.
    }
daily-review = Las manos del día
    .hand = Mano { $hand }, con { $cards }, contra { $up }
    .chose = Tu jugada: { $play }.

daily-day-unplayed =
    { $isToday ->
        [true] Aún sin jugar.
       *[false] Sin jugar. Puedes jugarlo con retraso.
    }
daily-day-waits =
    { $isLate ->
        [true] Empezado con retraso. Manos respondidas: { $answered }.
       *[false] Sin terminar. Manos respondidas: { $answered }.
    }
    .short = Abierto
daily-day-old-waits = Sin terminar: veinte rondas contra el tutor.
daily-day-played =
    { $isLate ->
        [true] Jugado con retraso. Puntos: { $score }.
       *[false] Lograste { $score }.
    }
    .short =
        { $isLate ->
            [true] { $score } tarde
           *[false] { $score }
        }
daily-played-out =
    { $result ->
        [won] La mano ganó.
        [lost] La mano perdió.
       *[pushed] La mano quedó igual.
    }
daily-why-not =
    { $rival ->
        [double]
            { $best ->
                [hit] Doblar con { $matchUp } arriesga el doble y renuncia a más cartas.
               *[stand] Tal como está, { $matchUp } rinde más que apostar el doble a lo que salga con una carta.
            }
        [split] Dividir arriesga una segunda apuesta, y aquí dos manos que empiezan con { common-a-card } rinden menos que la que tienes.
       *[surrender] Si sigues jugando, { $matchUp } pierde menos que la media apuesta que cuesta rendirse.
    }
