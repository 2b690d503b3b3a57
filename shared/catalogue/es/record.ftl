record-clear-question = ¿Borrar el historial, las estadísticas y los ejercicios de todas las mesas? Conservas tu dinero y cualquier mano en juego. Puedes deshacerlo hasta que salgas.
    .help = Sigue adelante. Hasta que salgas, Recuperar registro, en el menú Archivo, lo trae todo de vuelta.
record-cleared = Registro borrado. Tu dinero sigue igual. Hasta que salgas, puedes deshacerlo en el menú Archivo.
record-restored = Registro recuperado.
record-export-has-semicolons = Lleva punto y coma y comas decimales.
record-export-lacks =
    { $rounds ->
        [one] Le falta una ronda que no se pudo pasar al registro.
       *[other] Le faltan { $rounds } rondas que no se pudieron pasar al registro.
    }
record-importing = Importando
    .bar = Historial
    .progress = Tu historial: va el { $percent }%.
    .begun = Tu historial se está pasando a un archivo nuevo. Puedes jugar mientras tanto.
    .done = Tu historial ya está en el archivo nuevo.

record-reading = Leyendo tu historial: va el { $percent }%.
record-waiting =
    { $rounds ->
        [one] No incluye una ronda que aún no se ha podido escribir.
       *[other] No incluye { $rounds } rondas que aún no se han podido escribir.
    }
record-skipped =
    { $count ->
        [1] No se pudo leer una línea de tu historial, y se omitió: la línea { $lines }.
       *[other] No se pudieron leer { $count } líneas de tu historial, y se omitieron: las líneas { $lines }.
    }
    .more = { $count } más
record-try-again = Reintentar

record-any = Todo
record-deleted-table = { $table } (eliminada)
record-filter-table = Mesa
    .help = Muestra las rondas de una mesa.
record-filter-days = Fecha
    .help = Muestra las rondas de los últimos días, o las de un mes.
    .option =
        { $span ->
            [today] Hoy
            [yesterday] Ayer
            [week] Últimos 7 días
           *[month] Últimos 30 días
        }
record-filter-result = Resultado
    .help = Muestra las rondas que ganaste, perdiste o empataste.
    .option =
        { $result ->
            [won] Ganadas
            [lost] Perdidas
           *[pushed] Empates
        }
record-filter-mistakes = Juego
    .help = Muestra las rondas con algún error, o las que no tienen.
    .option =
        { $hasMistakes ->
            [true] Con errores
           *[false] Sin errores
        }
record-matches =
    { $rounds ->
        [0]
            { $hasAny ->
                [true] Ninguna ronda coincide.
               *[false] Aún no hay rondas registradas.
            }
        [one] Una ronda.
       *[other] { $rounds } rondas.
    }
record-none-yet = Se guarda cada ronda que terminas, salvo en partidas de práctica.
record-rounds = Rondas
    .help = Tus rondas, desde la más reciente. Haz doble clic en una, o pulsa Intro, para reproducirla.
record-column =
    { $column ->
        [round] Ronda
        [when] Fecha
        [table] Mesa
        [you] Tú
        [dealer] Crupier
        [bet] Apuesta
        [net] Neto
       *[wrong] Error
    }
record-when = { $day } { $time }
record-jump =
    { $to ->
        [newest] Última
        [newer] Después
        [older] Antes
       *[oldest] Primera
    }
    .help =
        { $to ->
            [newest] Va a la ronda más reciente.
            [newer] Va a rondas más recientes, de { $rows } en { $rows }.
            [older] Va a rondas más antiguas, de { $rows } en { $rows }.
           *[oldest] Va a la ronda más antigua.
        }
record-no-further =
    { $isNewer ->
        [true] No hay rondas más recientes.
       *[false] No hay rondas más antiguas.
    }
record-replay = Repetición
    .help = Recorre la ronda elegida paso a paso, con los veredictos del tutor.
    .none = No hay ninguna ronda que reproducir.

record-total =
    { $end ->
        [blackjack] blackjack
        [bust] { $points } pasado
        [charlie] { $points } Charlie
        [surrender] { $points } rendición
       *[other] { $points }
    }
record-round =
    { $result ->
        [won] Ronda { $number }: ganaste { $amount }. Tú { $hands }, crupier { $dealer }.
        [lost] Ronda { $number }: perdiste { $amount }. Tú { $hands }, crupier { $dealer }.
       *[pushed] Ronda { $number }: quedaste igual. Tú { $hands }, crupier { $dealer }.
    }
record-mistakes =
    { $count ->
        [one] Un error.
       *[other] { $count } errores.
    }
record-setting =
    { $spots ->
        [1] Apuesta de { $bet } en { $table }, el { $day }, hora { $time }
       *[other] Apuesta de { $bet } en cada una de { $spots } manos en { $table }, el { $day }, hora { $time }
    }

record-this-step = Este paso
record-step = Paso { $step } de { $steps }
record-about-round = Ronda { $number }. { $setting }.
record-next = Seguir
    .help = Avanza un paso. Flecha derecha también.
record-back = Atrás
    .help = Retrocede un paso. Flecha izquierda también.
record-done = Listo
    .help = Vuelve al Historial.
record-first-step = Este es el primer paso.
record-last-step = Aquí acaba la ronda.
record-replay-closed = Se cerró la repetición, porque el registro cambió.
record-caption =
    { $hand ->
        [0] Tú: { $total }
       *[other] Mano { $hand }: { $total }
    }
record-faced =
    { $hands ->
        [1] Tenías { $cards }. El crupier muestra { $up }. Tu jugada: { $play }.
       *[other] La mano { $hand } de { $hands } tenía { $cards }. El crupier muestra { $up }. Tu jugada: { $play }.
    }
record-hand-ended =
    { $hand ->
        [0]
            { $isBlackjack ->
                [true] Tenías { $cards }, { $total }.
               *[false] Tenías { $cards }, total { $total }.
            }
       *[other]
            { $isBlackjack ->
                [true] La mano { $hand } tenía { $cards }, { $total }.
               *[false] La mano { $hand } tenía { $cards }, total { $total }.
            }
    }
record-dealer-ended =
    { $isBlackjack ->
        [true] El crupier tenía { $cards }, { $total }.
       *[false] El crupier tenía { $cards }, total { $total }.
    }
record-other-had = { $name } tenía { $cards }.
record-insurance-result =
    { $result ->
        [won] El seguro ganó { $amount }.
        [lost] El seguro perdió { $amount }.
       *[pushed] El seguro ni ganó ni perdió.
    }
record-result =
    { $isSum ->
        [true]
            { $result ->
                [won] En total, ganaste { $amount }.
                [lost] En total, perdiste { $amount }.
               *[pushed] En total, quedaste igual.
            }
       *[false]
            { $result ->
                [won] Ganaste { $amount }.
                [lost] Perdiste { $amount }.
               *[pushed] Quedaste igual.
            }
    }
record-mistake =
    { $isByCount ->
        [true] Un error con { $count }: era mejor { $play }, por { $cost } en promedio.
       *[false] Un error: era mejor { $play }, por { $cost } en promedio.
    }
record-right-by-index = Jugada correcta con { $count }: { $rule }.
record-right-by-shoe =
    { $beatsChart ->
        [true] No es un error: con estas cartas concretas y el zapato lleno habría que { $play }, pero las que quedaban te daban la razón.
       *[false] No es un error: con el zapato lleno habría que { $play }, pero las cartas que quedaban te daban la razón.
    }
record-right-by-chart = Correcta según la tabla, aunque con estas cartas concretas es mejor { $play }.
record-right-unless-perfect = Jugada correcta, aunque recordando todas las cartas habría que { $play }.
record-right = Jugada correcta.
record-average = { $play } { $amount }

record-figures = Cifras
record-table = Mesa
    .help = Cada mesa tiene sus propias estadísticas.
record-period = Periodo
    .help = Hoy cuenta desde la medianoche.
    .option =
        { $period ->
            [allTime] Siempre
           *[today] Hoy
        }
record-no-rounds =
    { $isToday ->
        [true] Hoy no hay rondas registradas en esta mesa.
       *[false] No hay rondas registradas en esta mesa.
    }
record-net =
    { $result ->
        [won]
            { $rounds ->
                [one]
                    { $isToday ->
                        [true] Hoy ganaste { $amount } en una ronda.
                       *[false] Ganaste { $amount } en una ronda.
                    }
               *[other]
                    { $isToday ->
                        [true] Hoy ganaste { $amount } en { $rounds } rondas.
                       *[false] Ganaste { $amount } en { $rounds } rondas.
                    }
            }
        [lost]
            { $rounds ->
                [one]
                    { $isToday ->
                        [true] Hoy perdiste { $amount } en una ronda.
                       *[false] Perdiste { $amount } en una ronda.
                    }
               *[other]
                    { $isToday ->
                        [true] Hoy perdiste { $amount } en { $rounds } rondas.
                       *[false] Perdiste { $amount } en { $rounds } rondas.
                    }
            }
       *[pushed]
            { $rounds ->
                [one]
                    { $isToday ->
                        [true] Hoy quedaste igual tras una ronda.
                       *[false] Quedaste igual tras una ronda.
                    }
               *[other]
                    { $isToday ->
                        [true] Hoy quedaste igual tras { $rounds } rondas.
                       *[false] Quedaste igual tras { $rounds } rondas.
                    }
            }
    }
record-effect =
    { $result ->
        [won] te dio { $amount }
        [lost] te costó { $amount }
       *[pushed] no te costó nada
    }
record-parts =
    { $whose ->
        [house]
            { $fortune ->
                [won] La ventaja de la casa { $edge }, equivocarte { $mistakes } y la buena suerte { $luck }.
                [lost] La ventaja de la casa { $edge }, equivocarte { $mistakes } y la mala suerte { $luck }.
               *[pushed] La ventaja de la casa { $edge }, equivocarte { $mistakes } y la suerte { $luck }.
            }
        [table]
            { $fortune ->
                [won] La ventaja de esta mesa { $edge }, equivocarte { $mistakes } y la buena suerte { $luck }.
                [lost] La ventaja de esta mesa { $edge }, equivocarte { $mistakes } y la mala suerte { $luck }.
               *[pushed] La ventaja de esta mesa { $edge }, equivocarte { $mistakes } y la suerte { $luck }.
            }
       *[player]
            { $fortune ->
                [won] Tu propia ventaja { $edge }, equivocarte { $mistakes } y la buena suerte { $luck }.
                [lost] Tu propia ventaja { $edge }, equivocarte { $mistakes } y la mala suerte { $luck }.
               *[pushed] Tu propia ventaja { $edge }, equivocarte { $mistakes } y la suerte { $luck }.
            }
    }
record-sources = Dentro de esa ventaja, elegir cuándo apostar más { $betting } y jugar según la cuenta { $deviating }.
record-off-ramp =
    { $bets ->
        [one] Entre los errores, apostar una vez fuera de tu escala { $cost }.
       *[other] Entre los errores, apostar { $bets } veces fuera de tu escala { $cost }.
    }
record-bet-off-ramp =
    { $costs ->
        [true] La apuesta fue un error: tu escala indicaba { $planned }, y la diferencia costó { $cost } en promedio.
       *[false] La apuesta fue un error: tu escala indicaba { $planned }. En promedio no costó nada, pero el riesgo de tu plan ya no es el calculado.
    }
record-luck-lately = Solo tus últimas { $rounds } rondas pueden compararse con la suerte de otros jugadores.
record-how-lucky =
    { $rarity ->
        [ordinary] Es una suerte normal.
        [uncommon]
            { $isGood ->
                [true] Es una buena racha: más o menos un jugador de cada { $oneIn } tiene tanta suerte.
               *[false] Es una mala racha: más o menos un jugador de cada { $oneIn } tiene tan mala suerte.
            }
        [rare]
            { $isGood ->
                [true] Es raro: solo un jugador de cada { $oneIn }, más o menos, tiene tanta suerte.
               *[false] Es raro: solo un jugador de cada { $oneIn }, más o menos, tiene tan mala suerte.
            }
       *[rarest]
            { $isGood ->
                [true] Es rarísimo: menos de un jugador de cada { $oneIn } tiene tanta suerte.
               *[false] Es rarísimo: menos de un jugador de cada { $oneIn } tiene tan mala suerte.
            }
    }
record-section-money = Dinero
record-section-rounds = Rondas
record-section-play = Juego
record-section-edge = Lo que dio contar
record-edge = Ventaja
    .help = Lo que valían tus apuestas, en promedio, con lo que ganaste contando.
    .meaning = Lo que valían tus apuestas, en promedio. Que los zapatos vinieran ricos o pobres es suerte, pero subir la apuesta en uno rico cuenta aquí. Suele ser de la casa; en una mesa generosa, o si cuentas bien, está a tu favor.
record-mistakes-cost = Errores
    .help = Lo que cedieron tus malas decisiones, en promedio, junto con las apuestas fuera de tu escala.
    .meaning = Por cada mala decisión, cuánto menos valía, en promedio, que la jugada de tu método. Un error cuenta aunque la mano gane.
record-luck = Suerte
    .help = El resto: cómo vinieron las cartas.
    .meaning = Todo lo demás: cómo vinieron las cartas.
record-part = Parte
    .meaning = Qué es
record-net-result = Total neto
    .help = Las tres partes juntas. No incluye las fichas gratis.
record-total-bet = Apostado
    .help = La suma de tus apuestas iniciales, sin lo puesto al doblar, dividir o asegurar.
record-gifts = Fichas gratis
    .help = Las del comando Fichas gratis y las de cada día.
record-high-water = Saldo máximo
    .help = Lo más que tuviste antes o después de una ronda.
record-played = Rondas jugadas
    .help = No cuentan las partidas de práctica ni los ejercicios.
record-won = Ganadas
    .help = Rondas que te dejaron con más dinero.
record-lost = Perdidas
    .help = Rondas que te dejaron con menos.
record-pushed = Empates
    .help = Rondas que te dejaron igual.
record-present-streak = Racha actual
    .help = Un empate ni corta una racha ni la alarga.
record-best-streak = Mejor racha
    .help = El mayor número de rondas que ganaste seguidas.
record-worst-streak = Peor racha
    .help = El mayor número de rondas que perdiste seguidas.
record-streak =
    { $result ->
        [won]
            { $rounds ->
                [one] { $rounds } ganada
               *[other] { $rounds } ganadas
            }
        [lost]
            { $rounds ->
                [one] { $rounds } perdida
               *[other] { $rounds } perdidas
            }
       *[pushed] Ninguna
    }
record-played-right = Aciertos
    .help = La parte de tus decisiones que no fueron errores.
    .none = Aún nada
record-wrong = Errores
    .help = Tus errores, sobre el total de tus decisiones.
record-out-of = { $part } de { $whole }
record-blackjacks = Blackjacks
    .help = Los tuyos, incluso los que igualó el crupier.
record-charlies = Charlies
    .help = Manos que ganaron por su número de cartas.
record-doubles = Dobladas
    .help = Manos que doblaste.
record-splits = Divididas
    .help = Parejas que dividiste.
record-insurance-won = Seguros ganados
    .help = Sobre las veces que lo tomaste.
record-full-shoe = Sin contar
    .help = Lo que valdrían tus apuestas, sea cual sea la cuenta.
record-betting = Al apostar
    .help = Lo que ganaste por apostar más en los zapatos buenos que en los malos. Con apuesta fija, es cero.
record-deviating = Al variar jugadas
    .help = Lo que ganó tu método al apartarse de la tabla.

record-plot =
    { $rounds ->
        [one] Gráfico: en una ronda, tu saldo pasó de { $first } a { $last }.
       *[other] Gráfico: en { $rounds } rondas, tu saldo pasó de { $first } a { $last }.
    }
    .help = La línea continua es tu saldo. La discontinua es adonde lo habrían llevado tus apuestas y tu juego, sin contar la suerte.
    .empty = Gráfico de tu saldo. Está vacío.
    .blank = Juega una ronda y aquí se dibujará tu saldo.
    .when =
        { $round ->
            [0] al principio
           *[other]
                { $isExact ->
                    [true] tras la ronda { $round }
                   *[false] hacia la ronda { $round }
                }
        }
    .extremes = Tuvo su máximo { $peak }, con { $high }, y su mínimo { $trough }, con { $low }.
    .expected =
        { $fortune ->
            [won] Sin el azar sería de { $expected }, así que estás { $gap } por encima del curso esperado.
            [lost] Sin el azar sería de { $expected }, así que estás { $gap } por debajo del curso esperado.
           *[pushed] Sin el azar sería de { $expected }.
        }
    .above = Estuviste por encima el { $share } del tiempo.
    .gifts = Las fichas gratis suben las dos líneas.
    .restarts =
        { $count ->
            [one] Por el camino volviste a empezar una vez, con un saldo nuevo.
           *[other] Por el camino volviste a empezar { $count } veces, cada una con un saldo nuevo.
        }
record-legend-bankroll = Saldo
record-legend-expected = Esperado
record-legend-jumps = Salto: fichas gratis o partida nueva
record-right-for-aim =
    { $isTournament ->
        [true] Correcta para el torneo, aunque si solo importa el dinero es mejor { $play }.
       *[false] Correcta para la meta, aunque si solo importa el dinero es mejor { $play }.
    }
record-stakes = Eso abarca { $stakes } saldos iniciales, porque volviste a empezar con uno nuevo.
