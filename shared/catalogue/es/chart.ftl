chart-caption =
    { $cards ->
        [0]
            { $kind ->
                [hard] Manos duras
                [soft] Manos blandas
               *[pair] Parejas
            }
       *[other] { $cards } cartas
    }
chart-for-two-cards = , 2 cartas
chart-dealer = Crupier
chart-ace-letter = A
chart-row-label =
    { $holdsLower ->
        [true]
            { $kind ->
                [pair] a { $card },{ $card }
                [soft]
                    { $isLong ->
                        [true] a A+{ $rest }
                       *[false] a A,{ $rest }
                    }
               *[hard] a { $value }
            }
       *[false]
            { $kind ->
                [pair] { $card },{ $card }
                [soft]
                    { $isLong ->
                        [true] A+{ $rest }
                       *[false] A,{ $rest }
                    }
               *[hard] { $value }
            }
    }
chart-row =
    { $kind ->
        [pair]
            { $value ->
                [1] pareja de ases
                [2] pareja de doses
                [3] pareja de treses
                [4] pareja de cuatros
                [5] pareja de cincos
                [6] pareja de seises
                [7] pareja de sietes
                [8] pareja de ochos
                [9] pareja de nueves
               *[other] pareja de dieces
            }
        [soft] { $value } blando
       *[hard] { $value } duro
    }
chart-long-row =
    { $isSoft ->
        [true]
            { $holdsLower ->
                [true] { $value } blando o menos, de { $cards } cartas
               *[false] { $value } blando de { $cards } cartas
            }
       *[false]
            { $holdsLower ->
                [true] { $value } duro o menos, de { $cards } cartas
               *[false] { $value } duro de { $cards } cartas
            }
    }
chart-place = { $row } contra { $up }
chart-letter =
    { $play ->
        [hit] H
        [stand] S
        [double] D
        [split] P
       *[surrender] R
    }
chart-second-letter =
    { $play ->
        [hit] h
        [stand] s
        [double] d
        [split] p
       *[surrender] r
    }
chart-or-else = { $play } o, si no, { $second }
chart-value =
    { $isGain ->
        [true] { $play } +{ NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
       *[false] { $play } { NUMBER($percent, minimumFractionDigits: 1, maximumFractionDigits: 1) }%
    }
    .said =
        { $isGain ->
            [true] { $play }, más { $percent }%
           *[false] { $play }, menos { $percent }%
        }
chart-has-index =
    { $isTop ->
        [true] índice clave { $at } para { $play }
       *[false] índice { $at } para { $play }
    }
chart-your-hand = tu mano
chart-with-mistakes = con errores
chart-key = H pedir, S plantarse, D doblar, P dividir, R rendirse. Si no puedes, sigue la minúscula.
chart-long-hands = Aquí gana el Charlie, así que las manos de 3 cartas o más tienen sus tablas, tras las parejas.
chart-barred = Ahora no es posible { $play }, y la siguiente opción de la tabla es { $next }.
chart-row-is-average = Cada fila es un promedio de muchas manos.

chart-about = Las mejores jugadas con zapato nuevo en { $table }.
    .help = Busca tu mano a la izquierda y la carta del crupier arriba. Haz clic en una casilla para ver qué gana cada jugada, en proporción a la apuesta.
chart-how-to-move =
    { $style ->
        [keys] Las flechas van de casilla en casilla.
       *[gestures] Desliza en cualquier dirección para cambiar de casilla.
    }
chart-working = Calculando la tabla.
chart-ask-again = Reintentar
chart-detail = { CAPITALISED($place) }:
chart-save = Guardar página
    .help = Guarda la tabla como una página que cualquier navegador puede imprimir.

chart-shade = Sombrear mis errores
    .help = Cuanto más oscura es una casilla, más te han costado ahí tus errores en esta mesa.
chart-no-mistakes = No consta ningún error en esta mesa.
chart-mistakes-here =
    { $count ->
        [0] Aquí no hay errores.
        [one] Un error aquí te costó { $cost }.
       *[other] { $count } errores aquí te costaron { $cost }.
    }
chart-costliest = Tus errores más caros son con { $place }.

chart-indices = Índices
    .help = Muestra con qué cuentas se aparta de la tabla quien cuenta cartas.
chart-working-on-indices = Calculando los índices.
chart-index-key = El número marca el paso de la primera letra a la segunda. Los recuadrados ganan más.
chart-index =
    { $isFallback ->
        [true] a falta de una jugada mejor, { $rule }
       *[false] { $rule }
    }
chart-no-index = Sin índice: la cuenta no cambia esta jugada.
chart-top-index = Es un índice clave.
chart-system =
    { $isBalanced ->
        [true] { $system }, por cuenta real.
       *[false] { $system }, por cuenta corrida.
    }
chart-insure-at = Asegura a partir de { $count }.

chart-page-title = Estrategia para { $table }
chart-page-dealer =
    { $dealerHitsSoft17 ->
        [true] El crupier pide con 16 o menos y con 17 blando; con lo demás se planta.
       *[false] El crupier pide con 16 o menos y se planta con cualquier 17.
    }
chart-page-tags = Cuenta { $tags }.
chart-page-index =
    { $isFallback ->
        [true] ({ $below } { $at } { $above })
       *[false] { $below } { $at } { $above }
    }
chart-page-index-key = H 2 S significa pedir con la cuenta por debajo de 2 y plantarse a partir de 2. Entre paréntesis, vale a falta de una jugada mejor. Los más valiosos van subrayados.
chart-page-top = Aprende primero estos
    .item = { CAPITALISED($place) }: { $index }.

chart-row-sentence =
    { $isAlways ->
        [true] { CAPITALISED($row) }: siempre { $usual }.
       *[false] { CAPITALISED($row) }: { $parts }; contra el resto, { $usual }.
    }
chart-row-part = { $play } contra { $cards }
chart-row-run = { $first } a { $last }
chart-row-up =
    { $value ->
        [1] as
       *[other] { $value }
    }
chart-row-double-or-stand = doblar o, si no, plantarse
chart-row-none = La tabla no tiene fila para { $total }.
