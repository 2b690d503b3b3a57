window-close = Cerrar
    .help = Haz clic aquí, o pulsa Escape, para cerrar esta ventana.
window-zoom = Zoom
    .help = Haz clic aquí para agrandar la ventana al máximo, y otra vez para dejarla como estaba.
window-title-bar-help = La barra de título. Arrástrala para mover la ventana.
window-grow-box-help = El cuadro de tamaño. Arrástralo para cambiar el tamaño de la ventana.
window-menu-bar = Barra de menús
window-menu-help = El menú { $menu }. Haz clic en él, o pulsa { $key } y usa las flechas.
window-submenu-help = Abre otro menú.
window-clock = { $hour }:{ NUMBER($minute, minimumIntegerDigits: 2) }
    .hours = 24
    .help = La hora. Un casino de verdad jamás te la mostraría.
window-field-label = { $label }:
window-dimmed = Atenuado: { $why }
window-key-phrases = Pulsa _, pulsa _

window-cancel = Cancelar
    .help = Cierra esta ventana sin cambiar nada.
window-leave-as-is = Cancelar
    .help = Lo deja todo como está.
window-go-ahead-help = Sigue adelante. No se puede deshacer.
window-discard = Cambios sin guardar
    .question = ¿Descartar los cambios que hiciste en { $window }?
    .action = Descartar
window-not-saved = Sin guardar
    .question = No se puede guardar la partida, porque { common-disk-cause }. Si sales ahora, perderás todo lo que no se haya guardado. Para conservarlo, cancela, resuelve el problema y vuelve a salir.
    .action = Salir igual
window-closed = Se cerró { $window }.

window-resized =
    { $how ->
        [zoomedIn] Ampliado.
        [zoomedOut] Reducido.
        [fullScreenOn] Pantalla completa activada.
       *[fullScreenOff] Pantalla completa desactivada.
    }
window-balloons = Globos
window-curtain-is-down = La cortina de pantalla está bajada. Pulsa { KEY("curtain") } para subirla.
window-lift-curtain = Subir la cortina
window-how-to-lift-curtain =
    { $style ->
        [keys] Pulsa { KEY("curtain") } para subirla.
       *[gestures] Para subirla, { $gesture }.
    }
window-icon-about = Vegas
window-icon-help = Léeme
window-icon-statistics = Estadísticas
window-icon-newGame = Reiniciar
window-open-icon = Haz doble clic para abrirlo.

window-icon-tour = La Gira
window-icon-dailyDeal = Reto diario
window-icon-stars =
    { $stars ->
        [one] Una estrella
       *[other] { $stars } estrellas
    }
window-icon-streak =
    { $days ->
        [0] Nuevo hoy
       *[other]
            { $isDone ->
                [true] Racha { $days }
               *[false] Racha { $days }…
            }
    }
