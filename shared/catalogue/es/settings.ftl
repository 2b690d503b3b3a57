settings-look = Aspecto y sonido
settings-speech = Voz
settings-coach = Tutor
settings-language = Idioma
    .help = El idioma en que el juego escribe y habla. Las teclas no cambian.
settings-animation = Animación
    .help = La rapidez con que se mueven cartas y fichas.
settings-pace = Ritmo
    .help = Cuánto espera el crupier entre carta y carta. Siempre es inmediato si tu sistema pide reducir el movimiento.
settings-speed =
    { $speed ->
        [none] No
        [slow] Lento
        [normal] Normal
        [fast] Rápido
       *[instant] Inmediato
    }
settings-soundVolume = Sonidos
    .help = El volumen de las cartas, las fichas y los resultados.
settings-level =
    { $percent ->
        [0] No
       *[other] { $percent }%
    }
settings-currency = Moneda
    .help = En qué se cuentan las fichas de la mesa A Ciegas.
    .option =
        { $currency ->
            [region] Por región
            [USD] Dólares
            [GBP] Libras
           *[EUR] Euros
        }
settings-gesture-play = Jugar con gestos en esta mesa
settings-verbosity = Detalle
    .help = Breve da solo los totales. Completo añade los palos y lo que puedes hacer después.
    .option =
        { $verbosity ->
            [brief] Breve
            [normal] Normal
           *[full] Completo
        }
settings-voice = Voz
    .help = Cuál de las voces de este equipo usa el juego.
    .default = La del sistema
settings-speechRate = Velocidad
    .help = Lo rápido que habla la voz del juego.
settings-speechPitch = Tono
    .help = Lo aguda que es la voz del juego.
settings-speechVolume = Volumen
    .help = Lo fuerte que suena la voz del juego.
settings-method = Consejo
    .help = Tu método. Zapato lleno es la tabla, Este zapato es el juego perfecto y La cuenta se guía por sus índices.
    .option =
        { $method ->
            [chart] Zapato lleno
            [perfect] Este zapato
           *[count] La cuenta
        }
settings-warnings = Avisos
    .help = Si el tutor te dice lo que cuesta un error, antes de cometerlo o después.
    .option =
        { $warnings ->
            [off] No
            [before] Antes
           *[after] Después
        }
settings-try-voice = Probar la voz
    .help = Dice una frase de muestra.
settings-sample = As y Rey. ¡Blackjack! Ganas { $amount }.
settings-done = Listo
    .help = Cierra esta ventana. Tus cambios ya están guardados.

settings-adjusted =
    { $setting ->
        [speechRate]
            { $end ->
                [most] Velocidad { $percent }%, el máximo.
                [least] Velocidad { $percent }%, el mínimo.
               *[neither] Velocidad { $percent }%.
            }
       *[speechVolume]
            { $end ->
                [most] Volumen { $percent }%, el máximo.
                [least] Volumen { $percent }%, el mínimo.
               *[neither] Volumen { $percent }%.
            }
    }
settings-for-own-voice = Esto es para la voz del juego.
settings-length =
    { $verbosity ->
        [brief] Mensajes breves.
        [normal] Mensajes normales.
       *[full] Mensajes completos.
    }
settings-voice-on =
    { $isMode ->
        [true] Jugar de oído activado.
       *[false] Voz activada.
    }
settings-voice-off =
    { $isMode ->
        [true]
            { $style ->
                [keys] Jugar de oído desactivado. Pulsa { KEY("ownVoice") } para recuperar la voz.
               *[gestures] Jugar de oído desactivado. Mantén dos dedos para reactivarlo.
            }
       *[false]
            { $style ->
                [keys] Voz desactivada. Pulsa { KEY("ownVoice") } para reactivarla.
               *[gestures] Voz desactivada. Mantén dos dedos para reactivarla.
            }
    }

settings-casinos = En la Gira
settings-musicVolume = Música
    .help = La melodía que suena al entrar en cada casino.
settings-roomVolume = Sala
    .help = El murmullo del casino a tu alrededor.
settings-remarks = Charla
    .help = El crupier y los demás jugadores hacen algún comentario de vez en cuando.

settings-keys = Comandos
    .help = Cada comando de la mesa, con su tecla.
    .note = Elige un comando, pulsa Cambiar y luego su nueva tecla. La Ayuda y las indicaciones se adaptarán.
    .row = { $command }: { $key }
    .press = Pulsa la nueva tecla para { $command }, o Escape para dejarla igual. Cualquier gesto también la deja igual.
    .changed = { $command } ahora es { $key }.
    .kept = La tecla sigue igual.
    .clash = La tecla { $key } ya es { $other }. Pulsa otra, o Escape.
    .reserved = La tecla { $key } se reserva para menús y ventanas. Pulsa una letra, una cifra o un signo, o Escape.
settings-change-key = Cambiar
    .help = Espera la nueva tecla de este comando.
settings-usual-keys = Restaurar
    .help = Deja todas las teclas como estaban al principio.
    .already = Todas las teclas son las de siempre.
    .done = Las teclas vuelven a ser las de siempre.
