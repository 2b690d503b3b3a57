speech-role =
    { $role ->
        [button] botón
        [checkbox] casilla
        [combobox] menú desplegable
        [link] enlace
        [slider] regulador
        [textbox] campo de texto
        [menu] menú
       *[other] { "" }
    }
speech-checked =
    { $checked ->
        [true] marcada
       *[false] sin marcar
    }
speech-empty = vacío
speech-dimmed = atenuado
speech-place-in-list =
    { $afterNumber ->
        [true] elemento { $place } de { $length }
       *[false] { $place } de { $length }
    }
speech-cell = { $heading }: { $text }
speech-window = Ventana { $name }.
speech-menu = Menú { $name }.
speech-text = { $name }, texto.
speech-space = espacio
speech-deleted = { $text } borrado
speech-end = fin

speech-log = Mensajes
speech-game-frame = Juego
speech-no-more =
    { $isOlder ->
        [true] No hay mensajes anteriores.
       *[false] No hay mensajes posteriores.
    }
speech-no-voice =
    { $platform ->
        [mac] Este equipo no tiene ninguna voz para el juego. Añade una en Ajustes del Sistema, en Accesibilidad, Contenido leído, y vuelve a abrir el juego.
        [windows] Este equipo no tiene ninguna voz para el juego. Añade una en Configuración, en Hora e idioma, Voz, y vuelve a abrir el juego.
       *[linux] Este equipo no tiene ninguna voz para el juego. Instala los paquetes speech-dispatcher y speech-dispatcher-espeak-ng, y vuelve a abrir el juego.
    }
speech-foreign-voice =
    { $platform ->
        [mac] Este equipo no tiene voz en español, así que se usa otra. Añade una en Ajustes del Sistema, en Accesibilidad, Contenido leído, y vuelve a abrir el juego.
        [windows] Este equipo no tiene voz en español, así que se usa otra. Añade una en Configuración, en Hora e idioma, Voz, y vuelve a abrir el juego.
       *[linux] Este equipo no tiene voz en español, así que se usa otra. Añade una a speech-dispatcher y vuelve a abrir el juego.
    }
    .in-english = This computer has no Spanish voice. Add one to its speech settings, then start the game again.
speech-for-espeak = blackjack = blac yac, blackjacks = blac yacs, Hi-Lo = Jai Lo, Hi-Opt = Jai Opt, Halves = Javs, Charlie = Charli, Charlies = Charlis, as = Ass
speech-stopped = La voz de este equipo se detuvo. Vuelve a abrir el juego para recuperarla.
