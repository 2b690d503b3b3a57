table-name = Mesa de blackjack
table-title =
    { $isLong ->
        [true]
            { $state ->
                [practice] { $table } (Práctica)
                [unsaved] { $table } (sin guardar)
               *[usual] { $table }
            }
       *[false]
            { $state ->
                [practice] Vegas Blackjack: { $table } (Práctica)
                [unsaved] Vegas Blackjack: { $table } (sin guardar)
               *[usual] Vegas Blackjack: { $table }
            }
    }
table-quit = Salir
    .help = Haz clic aquí para salir. Hasta una mano a medias te espera.
table-status-help = El último mensaje. Las teclas { KEY("olderMessage") } y { KEY("newerMessage") } recorren los demás.
table-bankroll = Saldo
    .help = Tu dinero, menos el que está en la mesa.
table-chip = Ficha de { BEFORE_NOUN($amount) }

table-undo = Quitar
table-clear = Borrar
table-repeat = Repetir
table-amount = Cifra
table-hint = Pista

table-felt-help = El tapete. Lleva impresas las reglas de la mesa.
table-headline = BLACKJACK PAGA { $odds }
    .odds =
        { $pays ->
            [1] 1 A 1
            [1.2] 6 A 5
           *[1.5] 3 A 2
            [2] 2 A 1
        }
table-dealers-rule =
    { $hitsSoft17 ->
        [true] El crupier pide con 16 y con 17 blando
       *[false] El crupier pide con 16 y se planta con todo 17
    }
table-band-insurance = EL SEGURO PAGA 2 A 1
table-band-charlie = CHARLIE DE { $cards } CARTAS GANA
table-band-wins = GANAR PAGA 2 A 1
table-band-late-surrender = RENDICIÓN TARDÍA
table-band-early-surrender = RENDICIÓN TEMPRANA
table-band-decks =
    { $decks ->
        [one] CON UNA BARAJA
       *[other] CON { $decks } BARAJAS
    }
table-lettering = { $headline }. { $dealer }. { $band }
table-blackjack-pays = Blackjack paga { common-odds }
table-limits = De { $least } a { $most }
table-minimum = Mínimo { $least }
table-bet = Apuesta
table-bet-line-help = La línea de apuesta. Muestra todo lo que aún tienes en juego. Suelta una ficha en el tapete para apostarla, y haz clic en una de aquí para retirarla.
table-shoe-help = El zapato. Cuando sale la carta de corte, el crupier baraja al acabar la ronda.
table-discards = Descartes
    .help = Las cartas ya jugadas. La bandeja llena sería el zapato entero.
table-cards-left =
    { $cards ->
        [one] Queda una carta
       *[other] Quedan { $cards } cartas
    }
table-last-round = Última ronda
table-just-shuffled = Recién barajado
table-insured = Seguro { $amount }
table-insurance = Seguro
    .question = ¿Seguro por { $cost }?
table-out-of-chips = Sin fichas
    .question =
        { $hasSome ->
            [true] ¿No llegas al mínimo? La casa te regala { $amount }.
           *[false] ¿Sin fichas? La casa te regala { $amount }.
        }

table-dealers-hand = Mano del crupier
    .help = Las cartas del crupier. La segunda sigue boca abajo hasta que has jugado.
table-dealer = Crupier
table-dealers-total =
    { $end ->
        [blackjack] blackjack
        [ace] As
        [bust] { $points }, pasado
       *[total] { $points }
    }
table-hand =
    { $hand ->
        [0] Tu mano
       *[other]
            { $isInPlay ->
                [true] Mano { $hand }, en juego
               *[false] Mano { $hand }
            }
    }
table-hand-help = { table-hand }. Bajo las cartas están su total, la apuesta y el resultado.
table-result =
    { $outcome ->
        [blackjack] Blackjack { $signed }
        [charlie] Charlie { $signed }
        [win] Gana { $amount }
        [lose] Pierde { $amount }
        [bust]
            { $isNothing ->
                [true] Se pasa
               *[false] Se pasa { $signed }
            }
        [surrender] Se rinde { $signed }
       *[push]
            { $namesBlackjack ->
                [true] Blackjack, empate
               *[false] Empate
            }
    }

table-moment-blackjack = ¡Blackjack!
table-moment-both-blackjack = Blackjack para ambos
table-moment-dealer-blackjack = Blackjack del crupier
table-moment-dealer-busts = ¡El crupier se pasa!
table-moment-peek = El crupier mira...
table-moment-trophy = Trofeo: { $trophy }
table-moment-cleaned-out = ¡Sin una ficha!
table-moment-bust = ¡Te pasas!
table-moment-charlie = ¡Charlie de { $cards } cartas!

table-new-game-question =
    { $kind ->
        [practice] ¿Reiniciar esta partida de práctica, con las mismas cartas al principio?
        [visit] ¿Reiniciar esta visita desde la primera ronda?
        [deal] ¿Reiniciar este duelo desde la primera ronda?
        [daily] ¿Reiniciar las manos de este día?
        [tournament] ¿Abandonar este torneo y empezar otro?
       *[table] ¿Empezar de cero en { $table }? Renuncias a tu saldo de { $held } y recibes { $start } y un zapato nuevo. Las otras mesas no cambian.
    }
table-place-bet = Apostar
    .help = Pone esta cantidad en la línea de apuesta, en lugar de lo que haya.
table-bet-field = Cantidad
    .help = Escribe aquí una cantidad entera.
table-available =
    { $spots ->
        [1] Tienes { $amount } para apostar.
       *[other] Tienes { $amount } para apostar en cada mano.
    }
table-seats-note = La mesa tiene { $seats } asientos. Tu apuesta va a todas tus manos, salvo que elijas una: haz clic en su círculo o pulsa { KEY("nextSpot") }.
table-sit-down = Sentarse
    .help = Usa estos asientos desde el próximo reparto.
table-your-hands = Tus manos
    .help = En cuántos asientos juegas.
table-other-players = Otros jugadores
    .help = Van primero y juegan por la tabla.

table-same-again = Lo mismo: { $amount }
table-plate =
    { $hand ->
        [0] Tú
       *[other]
            { $isTight ->
                [true] #{ $hand }
               *[false] Mano { $hand }
            }
    }
table-circle-help =
    { $spots ->
        [1] Tu sitio. Haz clic en una ficha de aquí para retirarla.
       *[other] Una de tus manos. Haz clic en el círculo, o suelta en él una ficha, para apostar solo a esta mano. Después, un clic en sus fichas retira una.
    }
table-rack-help = Tu dinero. La bandeja se llena al llegar a la meta, que está a { $amount }.
table-moment-big-win = ¡Ganas { $amount }!

table-rule-decks =
    { $decks ->
        [one] Una baraja
       *[other] { $decks } barajas
    }
table-rule-hits-soft-17 = Pide con 17 blando
table-rule-charlie = Charlie de { $cards } cartas gana
table-rule-wins = Ganar paga 2 a 1
table-rule-surrender =
    { $isEarly ->
        [true] Rendición temprana
       *[false] Rendición tardía
    }
table-rule-no-peek =
    { $originalBetOnly ->
        [true] Sin vistazo: una apuesta
       *[false] Sin vistazo: va todo
    }
table-rule-double = Solo se dobla de { $least } a 11
table-rule-no-split = No se divide
table-rule-no-double-after-split = Sin doblar tras dividir

table-others-hand =
    { $outcome ->
        [blackjack] Blackjack
        [charlie] Charlie
        [win] { $points }, gana
        [lose] { $points }, pierde
        [push] { $points }, empata
        [bust] { $points }, se pasa
        [surrender] Se rinde
       *[other] { $points }
    }
    .tight =
        { $result ->
            [won] { $points }+
            [lost] { $points }-
           *[pushed] { $points }=
        }
