input-key =
    { $key ->
        [ArrowUp] Arriba
        [ArrowDown] Abajo
        [ArrowLeft] Izquierda
        [ArrowRight] Derecha
        [PageUp] Re Pág
        [PageDown] Av Pág
        [Space] Espacio
        [Enter] Intro
        [Escape] Escape
        [Backspace] Retroceso
        [Ctrl] Ctrl
        [Control] Control
        [Command] Comando
        [Meta] Comando
        [Fn] Fn
       *[other] { $key }
    }
input-spoken-key =
    { $key ->
        [ArrowUp] Flecha arriba
        [ArrowDown] Flecha abajo
        [ArrowLeft] Flecha izquierda
        [ArrowRight] Flecha derecha
        [PageUp] Retroceder Página
        [PageDown] Avanzar Página
        [Ctrl] Control
        [Y] Y griega
        [question] signo de interrogación
        [stop] punto
        [comma] coma
        [plus] signo más
        [equals] signo igual
        [minus] guion
        [slash] barra
        [backslash] barra invertida
        [semicolon] punto y coma
        [apostrophe] apóstrofo
        [open] corchete izquierdo
        [close] corchete derecho
        [star] asterisco
       *[other] { input-key }
    }

input-motion =
    { $motion ->
       *[tap] toca
        [doubleTap] toca dos veces
        [tripleTap] toca tres veces
        [shake] agita
        [up] desliza hacia arriba
        [down] desliza hacia abajo
        [left] desliza a la izquierda
        [right] desliza a la derecha
        [upAndBack] desliza hacia arriba y de vuelta
        [leftAndBack] desliza a la izquierda y de vuelta
        [rightAndBack] desliza a la derecha y de vuelta
    }
input-gesture =
    { $fingers ->
        [1] { input-motion }
       *[other] { input-motion } con { $fingers } dedos
    }
input-hold =
    { $fingers ->
        [1] mantén un dedo
       *[other] mantén { $fingers } dedos
    }
input-unclear = No se entendió. Toca más rápido, mantén más tiempo o desliza más lejos.
input-invitation = Para jugar de oído, mantén dos dedos en la pantalla un segundo.
input-unused = El gesto "{ $gesture }" no hace nada ahora.
input-at-the-table = Estás en la mesa.
input-no-further = No hay más por ahí.
input-dimmed = Atenuado.

input-phase =
    { $phase ->
        [betting] Al apostar
        [insurance] Cuando se ofrece el seguro
        [playing] Durante una mano
       *[over] Al acabar la ronda
    }
input-in-phase = { input-phase }: { $command }
input-move =
    { $move ->
        [next] Siguiente
        [previous] Anterior
        [more] Más, o subir por una lista
        [less] Menos, o bajar por una lista
        [press] Pulsar
       *[back] Volver o cerrar
    }

input-on-menu-title =
    { $style ->
        [keys] Flecha abajo lo abre. Las flechas izquierda y derecha van a los otros menús. Escape sale de ellos.
       *[gestures] Toca dos veces para abrirlo. Desliza a la derecha o a la izquierda para ir a los otros menús.
    }
input-on-menu-item =
    { $style ->
        [keys] Intro lo elige. Las flechas arriba y abajo van a los demás. Escape sale de los menús.
       *[gestures] Toca dos veces para elegirlo. Desliza a la derecha o a la izquierda para ir a los demás.
    }
input-on-checkbox =
    { $style ->
        [keys] Espacio la cambia.
       *[gestures] Toca dos veces para cambiarla.
    }
input-on-button =
    { $style ->
        [keys] Espacio lo pulsa.
       *[gestures] Toca dos veces para pulsarlo.
    }
input-on-stepper =
    { $style ->
        [keys] Las flechas arriba y abajo lo cambian.
       *[gestures] Desliza hacia arriba o abajo para cambiarlo.
    }
input-on-field =
    { $style ->
        [keys] Escribe aquí.
       *[gestures] Puedes dejarlo como está.
    }
input-on-list =
    { $style ->
        [keys] Elige con las flechas arriba y abajo, y sigue con Intro.
       *[gestures] Desliza hacia abajo o arriba para elegir, y toca dos veces para seguir.
    }
input-on-grid =
    { $style ->
        [keys] Las flechas van de casilla en casilla.
       *[gestures] Desliza en cualquier dirección para cambiar de casilla, hasta el final de la fila.
    }
input-on-text =
    { $style ->
        [keys] Las flechas arriba y abajo lo recorren.
       *[gestures] Desliza hacia abajo o arriba para recorrerlo.
    }
input-in-window =
    { $style ->
        [keys] Tabulador va a los otros controles. Escape cierra la ventana.
       *[gestures] Desliza a la derecha o a la izquierda para ir a los otros controles. Para cerrar la ventana, desliza hacia abajo con 2 dedos.
    }
input-in-menus =
    { $style ->
        [keys] { "" }
       *[gestures] Para volver, desliza hacia abajo con 2 dedos.
    }
input-unused-key = La tecla { $key } no hace nada ahora.
