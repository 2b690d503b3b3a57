sharing-heading = Compartir
sharing-boast =
    { $isBlackjack ->
        [true]
            { $isPractice ->
                [true] ¡Acabo de ganar { $won } de mentira con un blackjack ({ $cards }) en una partida de práctica de Vegas Blackjack!
               *[false] ¡Acabo de ganar { $won } de mentira con un blackjack ({ $cards }) en la mesa { $table } de Vegas Blackjack!
            }
       *[false]
            { $isPractice ->
                [true] ¡Acabo de ganar { $won } de mentira con un Charlie de { $length } cartas ({ $cards }) en una partida de práctica de Vegas Blackjack!
               *[false] ¡Acabo de ganar { $won } de mentira con un Charlie de { $length } cartas ({ $cards }) en la mesa { $table } de Vegas Blackjack!
            }
    }
sharing-picture-title = VEGAS BLACKJACK
sharing-picture-caption =
    { $isBlackjack ->
        [true] ¡Blackjack! Gané { $won } de mentira.
       *[false] ¡Charlie de { $length } cartas! Gané { $won } de mentira.
    }
sharing-note =
    { $style ->
        [keys] X y Facebook necesitan un navegador. No se publica nada hasta que lo publiques allí.
       *[gestures] Desliza a un lado para elegir, hacia arriba para compartir o hacia abajo para cancelar.
    }
sharing-save = Guardar imagen
    .help = Guarda una imagen de la mano.
sharing-x = Enviar a X
    .help = Pide a tu navegador que abra la página de X para compartir.
    .done = Se pidió a tu sistema que abra X. Si no se abre ningún navegador, vuelve a compartir y elige Copiar.
sharing-facebook = Facebook
    .help = Copia esta frase y pide a tu navegador que abra Facebook para que la pegues.
    .done = Se pidió a tu sistema que abra Facebook. La frase está copiada, lista para pegar.
sharing-copy = Copiar
    .help = Copia esta frase.
    .done = Copiada.
sharing-cancel = Cancelar
    .help = Te lo guardas para ti.

sharing-deal-title = Vegas Blackjack, duelo { $code }
sharing-deal-result =
    { $leader ->
        [player] Yo { $net }, el tutor { $coachNet }: gané por { $lead }
        [coach] Yo { $net }, el tutor { $coachNet }: ganó el tutor por { $lead }
       *[neither] Yo { $net }, el tutor { $coachNet }: empate
    }
sharing-daily-title = Vegas Blackjack, Reto diario { $date } ({ $weekday })
sharing-daily-result = { $score }/100, racha de { $streak }
sharing-daily-late = { $score }/100, jugado con retraso
