counting-system =
    { $system ->
        [hi-lo] Hi-Lo
        [ko] KO
        [hi-opt-i] Hi-Opt I
        [hi-opt-ii] Hi-Opt II
        [omega-ii] Omega II
        [zen] Zen
        [halves] Halves
       *[own] Mi sistema
    }
counting-count-name =
    { $isTrue ->
        [true] cuenta real
       *[false] cuenta corrida
    }
counting-count =
    { $isTrue ->
        [true] cuenta real { $count }
       *[false] cuenta corrida { $count }
    }
counting-basis =
    { $basis ->
        [count] con esta cuenta
        [shoe] en este zapato
       *[full] con zapato nuevo
    }
counting-long-hand = { $cards } cartas que suman { $matchUp }
counting-chart-overruled =
    { $by ->
        [cards] La tabla indica { $usual }, pero con estas cartas concretas conviene { $play }.
        [count] La tabla indica { $usual }, pero la cuenta indica { $play }.
       *[shoe] La tabla indica { $usual }, pero con este zapato conviene { $play }.
    }
counting-index-rule = { $above } a partir de { $at } y, por debajo, { $below }
counting-value =
    { $value ->
        [1] As
       *[other] { $value }
    }
    .in-sentence =
        { $value ->
            [1] as
           *[other] { $value }
        }
    .unseen =
        { $value ->
            [1] ases { $count }
            [2] doses { $count }
            [3] treses { $count }
            [4] cuatros { $count }
            [5] cincos { $count }
            [6] seises { $count }
            [7] sietes { $count }
            [8] ochos { $count }
            [9] nueves { $count }
           *[10] dieces { $count }
        }
counting-unseen = Aún sin ver: { $cards }.
counting-tag = { $tag } por cada { $cards }
counting-leaving = Deja el zapato si la cuenta es { $count } o inferior.
counting-misfit =
    { $misfit ->
        [tags] Tu plan se hizo para otros valores, así que sus apuestas e índices no se aplican. Haz otro en el Laboratorio.
        [decks] Tu plan se hizo para otro número de barajas, así que sus apuestas e índices no se aplican aquí. Haz otro en el Laboratorio.
       *[rules] Tu plan se hizo para otras reglas, así que su ganancia y su riesgo no valen aquí.
    }
counting-ramp-bet =
    { $hands ->
        [0] nada
        [1] { $bet }
       *[other] { $hands } manos de { $bet }
    }
counting-ramp-flat = { $bet } con cualquier cuenta
counting-ramp-start = { $bet } con cuenta inferior a { $count }
counting-ramp-step = { $bet } desde { $count }

counting-method = Método
    .help = Con qué juzgan tu juego el tutor, sus avisos, los ejercicios y las Estadísticas.
    .name =
        { $method ->
            [chart] La tabla
            [count] La cuenta
           *[perfect] Juego perfecto
        }
    .note =
        { $method ->
            [chart] Se te juzga por la tabla, salgan las cartas que salgan.
            [count] Se te juzga por los índices de tu sistema y, donde no hay, por la tabla.
           *[perfect] Se te juzga por la mejor jugada para las cartas que de verdad quedan.
        }
    .meaning =
        { $method ->
            [chart] La estrategia básica, para el zapato lleno. También vale una jugada que rinda más con tus cartas concretas.
            [count] La jugada que da el índice con tu cuenta. Donde no hay índice, la tabla.
           *[perfect] La mejor jugada para este zapato, según todas las cartas vistas desde que se barajó.
        }
    .what-is-right = Qué es lo correcto
counting-choose-system = Sistema
    .help = Cómo cuentas: lo que suma cada carta.
counting-systems = Sistemas
counting-tags = Valores
counting-system-note =
    { $isBalanced ->
        [true] { $system }: cuenta { $tags }. Empieza en 0 y guíate por la cuenta real.
       *[false] { $system }: cuenta { $tags }. No es equilibrado: en esta mesa empieza en { $start } y guíate por la cuenta corrida.
    }
counting-working = Calculando cuánto vale cada carta en { $table }.
counting-removal = Cuánto vale cada carta en { $table }
    .card = Carta que sale
    .effect = Efecto en tu ventaja
    .tag = Tu valor
    .row =
        { $falls ->
            [true] Si sale un { $card }, tu ventaja baja un { NUMBER($percent, minimumFractionDigits: 3, maximumFractionDigits: 3) }%. Tú cuentas { $tag }.
           *[false] Si sale un { $card }, tu ventaja sube un { NUMBER($percent, minimumFractionDigits: 3, maximumFractionDigits: 3) }%. Tú cuentas { $tag }.
        }
counting-correlation = Cuánto se ajusta a eso cada sistema
    .betting = Correlación de apuesta
    .insurance = Correlación de seguro
    .row = { $system }: correlación de apuesta { NUMBER($betting, minimumFractionDigits: 2, maximumFractionDigits: 2) }, de seguro { NUMBER($insurance, minimumFractionDigits: 2, maximumFractionDigits: 2) }.

counting-own-tags = Mi sistema
    .help = Te deja crear un sistema propio.
    .note = Lo que suma cada carta a tu cuenta, en enteros o medios. El 10 incluye las figuras.
    .field = Lo que suma esta carta a la cuenta cuando la ves.
counting-use-tags = Usar estos valores
    .help = Los convierte en tu sistema.
counting-bad-tags =
    { $fault ->
        [size] Cada valor debe ser un entero o un medio, entre -{ $most } y { $most }.
        [alike] Los valores no pueden ser todos iguales, o la cuenta no diría nada.
       *[tens] El valor del diez no debe superar el promedio de las cartas, para que una cuenta alta indique un buen zapato.
    }
