guide-offer = ¿Primera vez? Pulsa { KEY("guidedHand") } para una mano guiada.
guide-show-me = Enséñame
guide-offer-by-ear =
    { $style ->
        [keys] Para una mano guiada que enseña las teclas, pulsa { KEY("guidedHand") }. Para saltarla, pulsa Escape.
       *[gestures] Para una mano guiada que enseña los gestos, toca dos veces. Para saltarla, desliza hacia abajo con 2 dedos.
    }
guide-skipped =
    { $style ->
        [keys] Omitida. Está en el menú Ayuda. Para saber qué puedes hacer, pulsa { KEY("whatNow") }.
       *[gestures] Omitida. Está en el menú Ayuda. Para saber qué puedes hacer, desliza a la derecha y de vuelta con 2 dedos.
    }

guide-started =
    { $style ->
        [keys] Mano guiada, en una partida de práctica. Para dejarla, pulsa Escape.
       *[gestures] Mano guiada, en una partida de práctica. Para dejarla, desliza hacia abajo con 2 dedos.
    }
guide-not-this-time = Esta vez no.
guide-stop = Parar
guide-finish = Acabar
guide-how =
    { $style ->
        [keys] Pulsa { $how }.
       *[gestures] { CAPITALISED($how) }.
    }
guide-click-or-press =
    { $command ->
        [chip5] Haz clic en la ficha de { BEFORE_NOUN($chip) } o pulsa { $key }.
        [repeatBet] Haz clic en Repetir o pulsa { $key }.
        [deal] Haz clic en REPARTIR o pulsa { $key }.
        [hit] Haz clic en PEDIR o pulsa { $key }.
        [stand] Haz clic en PLANTARSE o pulsa { $key }.
        [double] Haz clic en DOBLAR o pulsa { $key }.
        [split] Haz clic en DIVIDIR o pulsa { $key }.
       *[other] Haz clic en No o pulsa { $key }.
    }
guide-first-bet = Toda ronda empieza con una apuesta. Pon { $chip }.
guide-same-bet = Repite la misma apuesta.
guide-deal = Tus fichas están en la línea de apuesta. Ahora, las cartas. Cada una vale su número; Jota, Dama y Rey valen 10, y el As vale 11, o bien 1 si te conviene más.
guide-hit = Hay que acercarse a 21 más que el crupier, sin pasarse. Tu 5 y tu 4 solo suman 9, así que pide otra.
guide-stand = Ya tienes 19. Con otra carta es muy probable que pases de 21, así que plántate.
guide-first-result = Tu 19 superó el 17 del crupier, así que ganaste tanto como apostaste.
guide-double = Tienes 11 contra un 6, que es débil. Al doblar pones una segunda apuesta y recibes una sola carta más.
guide-cannot-double = Con 11 doblarías la apuesta por una última carta, pero no te alcanza. Pide carta de todos modos.
guide-second-result = El crupier debe pedir con 16, y se pasó.
guide-insurance = El seguro es una apuesta aparte a que el crupier tiene blackjack. A la larga pierde, así que di que no.
guide-split = Una pareja puede dividirse en dos manos, con una segunda apuesta.
guide-cannot-split = Dividirías esta pareja, pero no te alcanza para otra apuesta. Plántate.
guide-first-split-hand = Las manos se juegan por turno. Plántate con esta.
guide-second-split-hand = Plántate también con esta.
guide-play-again = Ahora, otra ronda.
guide-one-more = Queda una jugada por aprender.
guide-summary =
    { $isByEar ->
        [true] Así se juega. Puedes repetir la lección desde el menú Ayuda.
       *[false] Así se juega: apuesta y luego pide, plántate o dobla.
    }
guide-still-practice = Esta sigue siendo una partida de práctica.
guide-leave =
    { $style ->
        [keys]
            { $isByEar ->
                [true] Para ir a la mesa de verdad, pulsa { KEY("guidedHand") }.
               *[false] Para ir a la mesa de verdad, haz clic en Acabar o pulsa { KEY("guidedHand") }.
            }
       *[gestures] Para ir a la mesa de verdad, desliza hacia abajo con 2 dedos.
    }

guide-try-chip = Ahora, una apuesta. Añade { $chip }.
guide-try-status = Siempre que te pierdas, haz que te lean la mesa.
guide-try-total = Pregunta solo tu total.
guide-try-up-card = Pregunta la carta visible del crupier.
guide-try-last-message = Si algo se te escapa, haz que se repita.
guide-try-bet = Pregunta tu apuesta.
guide-try-advice = Ante la duda, pregunta al tutor.
guide-try-what-now = En cualquier parte del juego puedes preguntar qué hacer.
guide-try-result = Pregunta el resultado de la última ronda.
guide-try-bankroll = Pregunta cuánto dinero tienes.
guide-try-curtain = Con la cortina de pantalla, nadie ve tu partida. Pruébala.
guide-try-curtain-again = Ahora déjala como estaba.
guide-try-menus = Por último, los menús, que tienen todos los comandos.
guide-menu-next =
    { $style ->
        [keys] { "" }
       *[gestures] Ve al menú siguiente. Desliza a la derecha.
    }
guide-menu-previous =
    { $style ->
        [keys] { "" }
       *[gestures] Vuelve al anterior. Desliza a la izquierda.
    }
guide-menu-press =
    { $style ->
        [keys] Ábrelo. Pulsa Intro.
       *[gestures] Ábrelo. Toca dos veces.
    }
guide-menu-less =
    { $style ->
        [keys] Baja por la lista. Pulsa Flecha abajo.
       *[gestures] Baja por la lista. Desliza hacia abajo.
    }
guide-menu-back =
    { $style ->
        [keys] { "" }
       *[gestures] Las ventanas funcionan igual. Cierra el menú. Desliza hacia abajo con 2 dedos.
    }
guide-menu-leave =
    { $style ->
        [keys] Vuelve a la mesa. Pulsa Escape.
       *[gestures] Vuelve a la mesa. Desliza otra vez hacia abajo con 2 dedos.
    }
guide-offer-blindfold =
    { $style ->
        [keys] La mesa A Ciegas está hecha para jugar de oído. Para ir allí, pulsa { KEY("insure") }.
       *[gestures] La mesa A Ciegas está hecha para jugar de oído. Para ir allí, toca dos veces.
    }
