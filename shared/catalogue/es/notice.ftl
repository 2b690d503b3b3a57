notice-heading = Aviso
notice-ok = OK
    .help = Cierra este aviso. Escape también.

notice-untouched = Se ha dejado intacta. Puedes jugar, pero no se guardará nada.
notice-saveIsNewer = Tu partida guardada es de una versión más reciente de Vegas Blackjack. { notice-untouched }
notice-saveUnreadable = No se pudo leer tu partida guardada, porque { common-disk-cause }. { notice-untouched }
notice-saveNotSetAside = Tu partida guardada está dañada y no se pudo apartar, porque { common-disk-cause }. { notice-untouched }
notice-cannotSave = No se puede guardar la partida, porque { common-disk-cause }. Lo último que se guardó bien está a salvo. Puedes seguir jugando: se guardará en cuanto sea posible.
notice-savingAgain = La partida vuelve a guardarse.
notice-save-damaged =
    { $damage ->
        [empty] Tu partida guardada estaba dañada: está vacía. Se ha apartado en la carpeta de datos.
        [garbled] Tu partida guardada estaba dañada: está incompleta o es ilegible. Se ha apartado en la carpeta de datos.
        [oversized] Tu partida guardada estaba dañada: supera el límite de 4 megabytes. Se ha apartado en la carpeta de datos.
       *[shape] Tu partida guardada estaba dañada: el dato "{ $place }" falta o está mal. Se ha apartado en la carpeta de datos.
    }
notice-save-missing = No se encontró tu partida guardada.
notice-backup =
    { $backup ->
        [good] El juego sigue desde la copia de seguridad.
        [damaged] La copia de seguridad estaba dañada y se ha apartado. Sin copia desde la que seguir, esta es una partida nueva.
       *[missing] Sin copia de seguridad desde la que seguir, esta es una partida nueva.
    }
notice-settings-reset =
    { $count ->
        [one] Un ajuste guardado tenía un valor incorrecto y vuelve al predeterminado: { $names }.
       *[other] Algunos ajustes guardados tenían valores incorrectos y vuelven a los predeterminados: { $names }.
    }
notice-outboxDamaged = Tu partida guardada contiene una ronda o un regalo ilegible, que puede faltar en tu historial. Tu dinero sigue igual, y hay una copia de la partida en la carpeta de datos.

notice-rounds-wait = Puedes seguir jugando: tus rondas esperarán en la partida guardada.
notice-cannotRecord = No se puede escribir tu historial, porque { common-disk-cause }. { notice-rounds-wait }
notice-recordIsNewer = Tu historial es de una versión más reciente de Vegas Blackjack y se ha dejado intacto. { notice-rounds-wait }
notice-recordStopped = No se puede escribir tu historial, por un fallo del juego. { notice-rounds-wait }
notice-recordingAgain = Tu historial vuelve a escribirse.
notice-drillsDamaged = Tu progreso anterior en los ejercicios está dañado y no se pudo importar. Su archivo se conserva en la carpeta de datos.
notice-historyTorn = La última línea de tu historial estaba incompleta y se omite. Las demás rondas se conservan.
notice-historyMismatch = Tu historial no cuadra con el dinero de tu partida guardada: faltan rondas, o es de otro día o de otra copia. No se le ha quitado nada, y vuelve a empezar desde tu dinero actual.
notice-salvaged =
    { $kept ->
        [0] Tu historial estaba dañado y no se pudo leer ninguna ronda.
        [one] Tu historial estaba dañado y se recuperó una ronda.
       *[other] Tu historial estaba dañado y se recuperaron { $kept } rondas.
    }
notice-rounds-lost =
    { $lost ->
        [one]
            { $naming ->
                [noneOfThem] No se pudo leer una ronda.
                [all] No se pudo leer una ronda: { $rounds }.
               *[some] No se pudo leer una ronda: { $rounds }.
            }
       *[other]
            { $naming ->
                [noneOfThem] No se pudieron leer { $lost } rondas.
                [all] No se pudieron leer { $lost } rondas: { $rounds }.
               *[some] No se pudieron leer { $lost } rondas, entre ellas { $rounds }.
            }
    }
    .round = la ronda { $number } del { $day }
notice-progress-lost = Se perdió parte de tu progreso en los ejercicios o el entrenamiento.
notice-damaged-file-kept = Tu dinero sigue igual, y el archivo dañado se conserva en la carpeta de datos como { $file }.

notice-windowRedrawn = Hubo que volver a dibujar la ventana. Tu partida está como la dejaste.
notice-internalError = Algo falló dentro del juego. Tu partida guardada está a salvo.
notice-setting =
    { $name ->
        [animation] animación
        [pace] ritmo
        [soundVolume] volumen de los sonidos
        [blackAndWhite] blanco y negro
        [largePrint] letra grande
        [curtain] cortina
        [balloons] globos
        [ownVoice] voz del juego
        [playByEar] jugar de oído
        [lessonOffered] lección ofrecida
        [voice] voz
        [speechRate] velocidad de la voz
        [speechPitch] tono de la voz
        [speechVolume] volumen de la voz
        [verbosity] detalle
        [gesturePlay] jugar con gestos
        [mouseGestures] gestos con el ratón
        [currency] moneda
        [coach] tutor
        [method] método
        [warnings] avisos
        [system] sistema
        [ownTags] valores propios
        [ramps] escalas
        [countChecks] controles de cuenta
        [judgeBets] juzgar apuestas
        [registeredTo] nombre registrado
        [openTable] mesa abierta
       *[other] { $name }
    }
