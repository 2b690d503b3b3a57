common-between-sentences = { " " }
common-ellipsis = { $label }…
common-and = { $first } y { $second }
common-then = { $first }, luego { $second }

common-money-units =
    { $currency ->
       *[USD]
            { $whole ->
                [21] veintiún dólares
                [31] treinta y un dólares
                [41] cuarenta y un dólares
                [51] cincuenta y un dólares
                [61] sesenta y un dólares
                [71] setenta y un dólares
                [81] ochenta y un dólares
                [91] noventa y un dólares
                [one] un dólar
                [many] { $whole } de dólares
               *[other] { $whole } dólares
            }
        [GBP]
            { $whole ->
                [21] veintiuna libras
                [31] treinta y una libras
                [41] cuarenta y una libras
                [51] cincuenta y una libras
                [61] sesenta y una libras
                [71] setenta y una libras
                [81] ochenta y una libras
                [91] noventa y una libras
                [200] doscientas libras
                [300] trescientas libras
                [400] cuatrocientas libras
                [500] quinientas libras
                [600] seiscientas libras
                [700] setecientas libras
                [800] ochocientas libras
                [900] novecientas libras
                [one] una libra
                [many] { $whole } de libras
               *[other] { $whole } libras
            }
        [EUR]
            { $whole ->
                [21] veintiún euros
                [31] treinta y un euros
                [41] cuarenta y un euros
                [51] cincuenta y un euros
                [61] sesenta y un euros
                [71] setenta y un euros
                [81] ochenta y un euros
                [91] noventa y un euros
                [one] un euro
                [many] { $whole } de euros
               *[other] { $whole } euros
            }
    }
common-money-change =
    { $currency ->
        [GBP]
            { $part ->
                [one] un penique
               *[other] { $part } peniques
            }
        [EUR]
            { $part ->
                [one] un céntimo
               *[other] { $part } céntimos
            }
       *[other]
            { $part ->
                [one] un centavo
               *[other] { $part } centavos
            }
    }
common-money-both =
    { $isSmall ->
        [true] { $units } con { $change }
       *[false] { $units } con { $part }
    }
common-money-before-noun = { common-money-units }
common-gain = +{ $amount }

common-plus = más { $size }
common-minus = menos { $size }
common-under-one-percent = 1% o menos
common-over-99-percent = 99% o más
common-percent = { $percent }%
common-less-than = menos de { $amount }
common-edge =
    { $side ->
        [player] { NUMBER($percent, minimumFractionDigits: 2, maximumFractionDigits: 2) }% para ti
        [house] { NUMBER($percent, minimumFractionDigits: 2, maximumFractionDigits: 2) }% para la casa
       *[neither] nula, redondeando al 0,01%
    }

common-rank =
    { $rank ->
        [A] As
        [J] Jota
        [Q] Dama
        [K] Rey
       *[other] { $rank }
    }
common-card =
    { $suit ->
       *[s] { $rank } de picas
        [h] { $rank } de corazones
        [d] { $rank } de diamantes
        [c] { $rank } de tréboles
    }
common-a-card =
    { $value ->
        [1] un as
       *[other] un { $value }
    }
common-total =
    { $soft ->
        [true] { $points } blando
       *[false] { $points }
    }
common-total-after-cards =
    { $soft ->
        [true] total { $points } blando
       *[false] total { $points }
    }
common-cards-and-total = { $cards }, { $total }
common-match-up = { $total } contra { common-a-card }

common-action-hit = Pedir
    .advice = Pide
    .verb = pedir
    .done = pedir
common-action-stand = Plantarse
    .advice = Plántate
    .verb = plantarse
    .done = plantarse
common-action-double = Doblar
    .advice = Dobla
    .verb = doblar
    .done = doblar
common-action-split = Dividir
    .advice = Divide
    .verb = dividir
    .done = dividir
common-action-surrender = Rendirse
    .advice = Ríndete
    .verb = rendirse
    .done = rendirse
common-action-insure = Asegurar
    .advice = Toma el seguro
    .verb = tomar el seguro
    .done = tomar el seguro
common-action-decline = Rechazar
    .advice = Rechaza el seguro
    .verb = rechazar el seguro
    .done = rechazar el seguro

common-saved = Se guardó como { $file }.
common-saved-in = Se guardó como { $file }, en la carpeta { $folder }.
common-not-saved = No se guardó nada.

common-game = Vegas Blackjack
common-yes = Sí
common-no = No
common-none = Ninguno
common-cancel = Cancelar
common-comma = { $first }, { $second }
common-sentence = { CAPITALISED($text) }.
common-capitalised = { CAPITALISED($text) }
common-switched =
    { $on ->
        [true] { $name }: activado.
       *[false] { $name }: desactivado.
    }
common-table-name =
    { $id ->
        [vegas] Vegas 1994
        [blindfold] A Ciegas
        [deal] Duelo
        [daily] Reto diario
        [tournament] Torneo
        [tour-saloon] Cantina El Aserrín
        [tour-gold] Mina Oropel
        [tour-sabot] Le Petit Sabot
        [tour-riverboat] El Vapor de Charlie
        [tour-flag] Bandera Blanca
        [tour-deck] La Última Baraja
        [strip] El Strip
        [downtown] Downtown
        [atlantic-city] Atlantic City
        [european] Europa
        [six-to-five] Una baraja, 6 a 5
       *[other] { $name }
    }
common-untitled = Sin título
common-player-name =
    { $who ->
       *[slim] Slim
        [dot] Dot
        [doc] Doc
        [ruby] Ruby
        [lou] Lou
        [mei] Mei
        [otis] Otis
        [vera] Vera
    }
common-odds =
    { $pays ->
        [1] 1 a 1
        [1.2] 6 a 5
       *[1.5] 3 a 2
        [2] 2 a 1
    }
common-disk-cause =
    { $cause ->
        [ENOSPC] el disco está lleno
        [EDQUOT] el disco está lleno
        [EROFS] la carpeta es de solo lectura
        [EACCES] se denegó el permiso
        [EPERM] se denegó el permiso
        [EBUSY] otro programa está usando el archivo
        [EISDIR] hay una carpeta en su lugar
        [ENOENT] la carpeta ya no existe
       *[other] el disco dio un error ({ $cause })
    }
common-card-face-down = una carta boca abajo
common-stars = { $won } de { $most } estrellas
common-failed = No funcionó. Tu partida sigue como estaba.
common-save-dialog = Se abre la ventana Guardar del sistema, que esta voz no puede leer. Escape la cancela.
common-window-outdated = Se cerró { $window }, porque la partida cambió.
common-colon = { $name }: { $value }
common-semicolon = { $first }; { $second }
