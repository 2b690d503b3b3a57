lab-title = Laboratorio
lab-page = Página
    .help = Prepara un juego y pulsa Simular. Las otras páginas muestran el resultado.
lab-page-setUp = Datos
lab-page-results = Resultado
lab-page-byCount = Por cuenta
lab-page-bankroll = Capital
lab-page-bestRamp = Mejor escala
lab-page-compare = Comparar
lab-page-plan = Plan
lab-page-indices = Índices
lab-page-trip = Viaje
lab-page-ownRate = Tu juego
lab-stop = Parar
    .help = Acaba la prueba antes de tiempo y conserva las cifras obtenidas.
    .dimmed = No hay ninguna prueba en marcha.
lab-run = Simular
    .help = Juega con estos datos en zapatos nuevos. Para jugar tú mientras tanto, haz clic en la mesa o elige Ventana siguiente.
lab-running = Simulando { $rounds }.
    .until-sure = Simulando hasta tener una respuesta fiable.
lab-was-stopped = Se detuvo la prueba del Laboratorio.
lab-stopped-at-once = Detenida antes de tener cifras.
lab-stopped-after = Detenida tras { $rounds }.
lab-done = Listo.
lab-finished-elsewhere = El Laboratorio terminó su prueba.

lab-rounds =
    { $unit ->
        [billion]
            { $count ->
                [one] mil millones de rondas
               *[other] { $count } mil millones de rondas
            }
        [million]
            { $count ->
                [one] un millón de rondas
               *[other] { $count } millones de rondas
            }
       *[single] { $count } rondas
    }
lab-hours =
    { $hours ->
        [one] una hora
       *[other] { $hours } horas
    }
lab-chance-least = 0,1% o menos
lab-chance-most = 99,9% o más
lab-give-or-take = Margen
lab-with-error = { $value } ± { $error }
    .said = { $value }, con un margen de { $error }
lab-counts-any = cualquiera
lab-counts-or-less = { $count } o inferior
lab-counts-or-more = { $count } o superior
lab-counts-between = de { $from } a { $to }

lab-game = Juego
lab-table = Mesa
    .help = Las reglas con que se juega. Para probar otras, crea una mesa en Reglas de la casa.
lab-system = Sistema
    .help = Cómo se cuentan las cartas. Cada sistema guarda sus apuestas. Tus propios valores son los de Método y sistema.
lab-play = Jugar
    .help = Por la tabla, la cuenta solo cambia la apuesta. Con índices, cambia también algunas jugadas.
    .chart = Por la tabla
    .indices = Con índices
    .some =
        { $size ->
            [one] Con un índice
           *[other] Con { $size } índices
        }
lab-others = Otros jugadores
    .help = Juegan por la tabla y gastan cartas. También hacen más lenta una mesa real, así que calcula menos rondas por hora.
lab-pace = Rondas por hora
    .help = En una mesa llena se reparten unas 60; con un solo jugador, unas 200.
lab-bankroll = Capital
    .help = Todo el dinero que apartarías para jugar y podrías permitirte perder.
lab-length = Duración
    .help = Si eliges "La necesaria", la prueba se detiene sola cuando el error es un 0,5% de la ganancia. Con cien veces más rondas, el error baja a la décima parte.
    .until-sure = La necesaria
lab-game-decks =
    { $decks ->
        [one] Una baraja; se reparte el { $percent }%.
       *[other] { $decks } barajas; se reparte el { $percent }%.
    }
lab-game-rules =
    { $hits ->
        [true] El blackjack paga { $odds }, y el crupier pide con 17 blando.
       *[false] El blackjack paga { $odds }, y el crupier se planta con 17 blando.
    }
lab-game-limits =
    { $hasMost ->
        [true] Apuestas de { $least } a { $most }.
       *[false] Apuestas desde { $least }.
    }
lab-game-start = La cuenta corrida empieza en { $count }.
lab-outside-limits =
    { $side ->
        [under] Estas apuestas se salen de los límites: { $table } no admite menos de { $least }.
        [over] Estas apuestas se salen de los límites: { $table } no admite más de { $most }.
       *[both] Estas apuestas se salen de los límites: { $table } no admite menos de { $least } ni más de { $most }.
    }
lab-bets = Apuestas
    .by =
        { $isTrue ->
            [true] Apuestas por cuenta real
           *[false] Apuestas por cuenta corrida
        }
    .from = Desde cuenta
    .amount = Apuesta, $
    .own = Esta es tu escala en la mesa.
lab-lowest = Mínima
    .field = Apuesta mínima
    .help = Lo que apuestas por debajo del primer escalón.
    .counts = inferior
lab-step = Escalón { $step }
lab-step-count = Cuenta del escalón { $step }
    .help = Este escalón vale desde esta cuenta, redondeada hacia abajo, hasta el siguiente.
lab-step-bet = Apuesta del escalón { $step }
    .help = Lo que apuestas a partir de esa cuenta.
lab-add-step = Añadir uno
    .help = Añade un escalón: una apuesta para una cuenta más alta.
    .dimmed = Una escala admite { $most } apuestas como máximo.
    .done = Escalón { $step } añadido: apuesta { $bet } desde una cuenta de { $count }.
lab-remove-step = Quitar uno
    .help = Quita el último escalón.
    .dimmed = Solo queda la apuesta mínima.
    .done = Escalón { $step } quitado.
lab-usual-bets = Escala típica
    .help = Pone una escala como las de los libros, para esta mesa y este sistema.
    .done = La escala típica es { $ramp }.
lab-use = Usar en la mesa
    .help = Hace tuyo este plan cuando juegas. El tutor, la tabla, los ejercicios y las Estadísticas se guiarán por él.
    .done = Ahora en la mesa cuentas con { $system }, y tu escala es { $ramp }.
    .other-cut = Esta mesa reparte el { $table }% del zapato, y las cifras del Laboratorio son para el { $plan }%.
    .unjudged = Para que se te exija, marca Juzgar mis apuestas en Entrenar el conteo.
lab-count-too-low = "{ $typed }" es demasiado bajo. Las cuentas van de { $least } a { $most }.
lab-count-not-rising = Las cuentas deben ir subiendo, y { $count } no supera el { $before } del escalón anterior.
lab-bankroll-too-small = "{ $typed }" es muy poco. Para apostar hace falta al menos 1.

lab-shuffling = Barajando. Ya llegan las primeras cifras.
lab-no-figures = Aún no hay cifras. Pulsa Simular.
lab-headline =
    { $verdict ->
        [wins] Así ganas alrededor de { $hourly } por hora, y el riesgo de perder todo el capital de { $bankroll } es del { $risk }.
        [loses] Así pierdes alrededor de { $hourly } por hora, y a la larga perderías todo el capital de { $bankroll }.
       *[unclear]
            { $isLoss ->
                [true] No está claro: perder { $hourly } por hora puede ser azar, con un error de { $error }.
               *[false] No está claro: ganar { $hourly } por hora puede ser azar, con un error de { $error }.
            }
    }
lab-so-far = Va el { $percent }%. Por ahora: { $headline }
lab-changed = Este juego aún no se ha simulado. Pulsa Simular.
lab-reweighed = Estas apuestas se calcularon a partir de esa prueba, que se hizo con otras.
lab-few-top-bets = El capital solo da para unas pocas apuestas máximas, así que los riesgos son aproximados. La página Viaje simula un caso así.
lab-trial-play =
    { $play ->
       *[chart] { $system } por la tabla
        [indices] { $system } con índices
    }
lab-trial =
    { $others ->
        [0] { $table }, { lab-trial-play }, a solas
        [one] { $table }, { lab-trial-play } y otro jugador
       *[other] { $table }, { lab-trial-play } y otros { $others } jugadores
    }
lab-source =
    { $state ->
        [running] Prueba { $run }: { $trial }. Por ahora, { $rounds }. Apostando { $ramp }.
        [stopped] Prueba { $run }: { $trial }. Detenida tras { $rounds }. Apostando { $ramp }.
       *[done] Prueba { $run }: { $trial }. Se jugaron { $rounds }. Apostando { $ramp }.
    }
lab-figure = { $name }: { $value }.
lab-unknown = Sin datos
lab-win = Ganancia por hora
    .help = Lo que se gana en promedio en { $rounds } rondas.
lab-deviation = Desviación típica por hora
    .help = Unas dos horas de cada tres acaban a esta distancia del promedio, o menos.
lab-average-bet = Apuesta media
    .help = La apuesta inicial, antes de doblar o dividir.
lab-score = SCORE
    .help = Lo que se ganaría en 100 rondas con { $bankroll }, ajustando las apuestas a un riesgo de ruina del 13,5%. Cuanto más alto, mejor.
lab-n0 = N0, el largo plazo
    .help = Las rondas necesarias para que tu ganancia media iguale una desviación típica. Cuanto más bajo, mejor.
    .losing = Nunca
lab-ruin = Riesgo de ruina
    .help = La probabilidad de llegar a perder todo el capital, si sigues jugando sin cambiar nunca las apuestas.
    .losing = Total

lab-count-plot = Gráfico de la ventaja según la cuenta. { $summary }
    .help = Las barras sobre la línea son cuentas con las que la ventaja es tuya. Las de abajo muestran la frecuencia de cada cuenta.
lab-your-edge = Tu ventaja
lab-edge = Ventaja
lab-share = Parte de las rondas
lab-band = Con cuenta { $counts }, la ventaja es { $edge }, con un margen de { $error }, en el { $share } de las rondas.
lab-edge-nowhere = Ninguna cuenta te favorece claramente.
lab-edge-everywhere = La ventaja es tuya con todas las cuentas habituales.
lab-edge-from =
    { $isTrue ->
        [true] La ventaja es claramente tuya desde una cuenta real de { $count }, lo que ocurre en el { $share } de las rondas.
       *[false] La ventaja es claramente tuya desde una cuenta corrida de { $count }, lo que ocurre en el { $share } de las rondas.
    }
lab-edge-highest = A partir de { $count }, la ventaja es { $edge }.

lab-look-ahead = Plazo
    .help = Cuánto tiempo de juego abarca el abanico del capital.
lab-fan = Capital probable
lab-fan-plot = Gráfico del capital probable. { $summary }
    .help = La línea gruesa es el jugador típico. La mitad de los jugadores queda en la franja oscura, y nueve de cada diez, dentro del abanico.
    .title = Capital probable
    .legend = La mitad acaba en lo oscuro; 9 de cada 10, en el abanico
    .broke = En la ruina al final: { $chance }
    .hours = Horas
lab-fan-middle =
    { $isBroke ->
        [true] Tras { lab-hours }, el jugador típico está en la ruina.
       *[false] Tras { lab-hours }, el jugador típico tiene { $amount }.
    }
lab-fan-chances = La probabilidad de ir perdiendo es del { $behind }, y la de haberse arruinado, del { $broke }.
lab-fan-rough = Es aproximado, porque la ganancia no está clara.
lab-outlook = Tras { lab-hours }: con mala suerte, { $low }; lo típico, { $middle }; con suerte, { $high }. La probabilidad de ir perdiendo es del { $behind }, y la de ruina, del { $broke }.
    .after = Tras
    .unlucky = Sin suerte
    .middle = Típico
    .lucky = Con suerte
    .behind = Pierde
    .note = A un jugador de cada 20 le va peor que al que no tiene suerte, y a uno de cada 20, mejor que al que la tiene. Quien se arruina no se recupera.
lab-broke = Ruina
    .amount = ruina

lab-spread = Amplitud
    .help = Cuántas veces, como máximo, cabe tu apuesta menor en la mayor. Con más amplitud se gana más, pero se nota antes.
    .value = 1 a { $spread }
lab-risk = Riesgo de ruina
    .help = La mayor probabilidad que aceptarías de perder todo el capital.
lab-ramp-waiting = La mejor escala se calcula al acabar la prueba.
lab-ramp-needs-run = Pulsa antes Simular. La mejor escala se calcula con una prueba de este mismo juego y plan.
lab-ramp-cannot-win = Aquí no gana ninguna escala con una amplitud de 1 a { $spread }, dentro de los límites de la mesa. Prueba con más amplitud o con una mesa mejor.
lab-ramp-needs-more = Un capital de { $bankroll } no basta. Con apuestas desde { $least }, un riesgo del { $risk } exige alrededor de { $needed }.
lab-ramp-unclear = No está claro: lo que parece ganar la mejor escala puede ser azar. Haz una prueba más larga o usa más amplitud.
lab-ramp-wins = La mejor escala gana alrededor de { $hourly } por hora, con un margen de { $error }, y su riesgo de ruina es del { $risk }.
lab-ramp-step = Con cuenta { $counts }: { $bet }.
lab-ramp-leave = Dejar el zapato
lab-ramp-sit-out = No jugar
lab-ramp-bet = Apuesta
lab-ramp-source = Calculada con la prueba { $run }: { $trial }, en { $rounds }.
lab-try = Probar esta escala
    .help = Pone estas apuestas en Datos y las simula con zapatos nuevos.
    .dimmed = No hay escala que probar.

lab-needs-two = Para comparar hacen falta dos pruebas. Haz una, cambia los datos y vuelve a pulsar Simular.
lab-first = Primera
lab-second = Segunda
lab-runs-kept = El Laboratorio guarda tus últimas doce pruebas.
lab-run-number = Prueba { $run }
lab-run-choice = Prueba { $run }, { $system }, { $table }
lab-in-both = { $name }, en ambas: { $value }.
lab-in-each = { $name }. Primera: { $first }. Segunda: { $second }.
lab-same-run = Elige dos pruebas distintas.
lab-difference =
    { $isClear ->
        [true] La prueba { $run } rinde { $gap } más por hora, con un margen de { $error }, y eso no es solo azar.
       *[false] No está claro: difieren en { $gap } por hora, con un margen de { $error }, y eso puede ser azar.
    }
lab-both-lose = Las dos pierden.
lab-same-risk =
    { $isClear ->
        [true] A igual riesgo, la prueba { $run } gana más: su SCORE es mayor.
       *[false] A igual riesgo, ninguna es claramente mejor.
    }

lab-see-plan = La página Plan completa estas apuestas.
lab-never = Nunca
lab-counting = El zapato
lab-dealt = Se reparte
    .help = Qué parte del zapato se reparte antes de barajar. Pocas cosas importan más a un contador.
lab-deck-step = Estimación
    .help = Con qué precisión estimas las barajas que quedan, para sacar la cuenta real.
    .option =
        { $quarters ->
            [0] Exacta
            [1] Por cuartos
            [2] Media baraja
           *[other] Baraja entera
        }
lab-rounding = Cuenta real
    .help = Cómo redondeas una cuenta real que no es entera.
    .option =
        { $rounding ->
            [nearest] Al más cercano
            [truncate] Hacia cero
           *[down] Hacia abajo
        }
lab-seat = Tu asiento
lab-leave-at = Irse con
    .help = Con esta cuenta o una inferior, te vas a un zapato nuevo. El tiempo que eso lleva no se cuenta.
lab-sit-out = No jugar por debajo de
    .help = Por debajo de esta cuenta miras sin apostar. Esas rondas sí cuentan en la hora.
lab-more-hands = Más manos desde
    .help = A partir de esta cuenta, haces la apuesta de la escala en cada una de varias manos.
lab-hands = Manos
    .help = Cuántas manos juegas entonces.
lab-plan-bets = Apuestas { $ramp }.
lab-leaves-at-once = Todo zapato empieza en { $count }, así que no jugarías nunca. Vete con una cuenta más baja.
lab-too-few-seats = Una mesa tiene { $seats } asientos. Juega menos manos o pon menos jugadores.

lab-learn = Aprender
    .help = Los índices que sabes. Las demás manos se juegan por la tabla.
    .own = Los que yo elija
    .best =
        { $size ->
            [0] Ninguno
            [1] El mejor
           *[other] Los { $size } mejores
        }
    .all = Los { $size }
lab-indices = Índices, de mejor a peor
    .help = Cada uno con lo que gana por hora, en esta mesa y con tus apuestas.
lab-indices-win =
    { $learnt ->
        [0] No sabes ninguno. Los { $all } añadirían alrededor de { $most } por hora.
       *[other] Sabes { $learnt } de { $all }, lo que añade alrededor de { $hourly } por hora. Todos añadirían { $most }.
    }
lab-index-row =
    { $isKnown ->
        [true] { $index } Gana { $hourly }.
       *[false] Sin aprender. { $index } Ganaría { $hourly }.
    }
lab-index-known = Este me lo sé
    .help = Pone en tu plan el índice elegido, o lo quita.
lab-index-count = Con cuenta de
    .help = La cuenta con la que te sabes este índice. La lista sigue dando lo que gana con la cuenta óptima.

lab-trip-hours = Horas
    .help = Cuánto tiempo pasarás en las mesas, en total.
    .fault = Escribe un número entre 0,01 y { $most }.
lab-trip-goal = Meta
    .help = Cuánto esperas ir ganando, en dólares.
lab-trip-cash = Dinero
    .help = Lo que llevarás de verdad, en dólares. Déjalo vacío para llevar lo aconsejado.
lab-trip-risk = Riesgo
    .help = Con qué frecuencia aceptarías que no te alcance para una apuesta. Determina el dinero que hay que llevar.
lab-trip-waiting = Esto se calcula al acabar la prueba.
lab-trip-playing = Simulando el viaje.
lab-trip-carry = Para { lab-hours }, lleva { $carry }.
lab-trip-chances = Con { $cash }, la probabilidad de perderlo todo es del { $lose }, y la de ir ganando { $goal } en algún momento, del { $reach }.
lab-trip-average =
    { $isLoss ->
        [true] En promedio, pierdes { $win } por viaje, y dos de cada tres viajes acaban a menos de { $swing } de esa cifra.
       *[false] En promedio, ganas { $win } por viaje, y dos de cada tres viajes acaban a menos de { $swing } de esa cifra.
    }
lab-trip-over-bankroll = El dinero que hay que llevar supera todo tu capital de { $bankroll }.
lab-trip-meaning = El dinero aconsejado cubre todas las apuestas, salvo en el { $risk } de los viajes.
lab-trip-played = Tu dinero solo da para unas pocas apuestas máximas, así que se simularon { $trips } viajes. Cada probabilidad tiene un margen del { $error }.
lab-trip-formula = Tu dinero da para muchas apuestas máximas, así que las probabilidades salen de una fórmula.
lab-trip-save = Guardar página
    .help = Guarda una página para imprimir, con el dinero, la escala, cuándo irse y tus índices.
lab-sheet-title = Viaje con destino { $table }
lab-sheet-cash = Dinero
lab-sheet-decks =
    { $quarters ->
        [0] Divide entre las barajas que quedan, con toda la precisión que puedas.
        [1] Divide entre las barajas que quedan, en cuartos de baraja.
        [2] Divide entre las barajas que quedan, en medias barajas.
       *[other] Divide entre las barajas que quedan, en barajas enteras.
    }
lab-sheet-rounding =
    { $rounding ->
        [nearest] Redondea al más cercano.
        [truncate] Quita los decimales.
       *[down] Redondea hacia abajo.
    }
lab-sheet-no-indices = Juega todas las manos por la tabla y no tomes nunca el seguro.
lab-sheet-order =
    { $isByWorth ->
        [true] Primero van los más valiosos. Juega las demás manos por la tabla.
       *[false] Juega las demás manos por la tabla.
    }
lab-sheet-some = Estos son los { $some } mejores de tus { $all }.
lab-sheet-key = H 2 S significa pedir con la cuenta por debajo de 2 y plantarse a partir de 2. D es doblar, P es dividir y R es rendirse. Entre paréntesis, vale a falta de una jugada mejor.
lab-sheet-short =
    { $cards ->
        [0] { $row } vs { $up }: { $index }
       *[other] { $row } de { $cards } cartas vs { $up }: { $index }
    }

lab-own-reading = Leyendo tu registro.
lab-own-too-short = Tu registro es demasiado corto para saberlo. Hacen falta { $fewest } rondas en { $table } contando con este sistema, y que { $fewestRaised } de ellas sean con cuentas en las que este plan sube la apuesta. Por ahora llevas { $rounds } en total y { $raised } de esas. Pulsa Usar en la mesa, marca Juzgar mis apuestas en Entrenar el conteo, y juega.
lab-own-plan =
    { $isLoss ->
        [true] Tu plan pierde { $hourly } por hora.
       *[false] Tu plan gana { $hourly } por hora.
    }
lab-own-played =
    { $isLoss ->
        [true] Tal como lo juegas, pierdes { $hourly }, con un margen de { $error }.
       *[false] Tal como lo juegas, ganas { $hourly }, con un margen de { $error }.
    }
lab-own-dearest = Este es el hábito más caro, a { $hourly } por hora: { $habit }.
lab-own-faultless = Ningún hábito tuyo te cuesta nada.
lab-own-source = Según tus últimas { $rounds } rondas contando en { $table }. Solo importan tus decisiones, no cómo vinieron las cartas.
lab-habit =
    { $kind ->
        [tooLittle] apuestas menos que tu plan
        [tooMuch] apuestas más que tu plan
        [hands] no juegas el mismo número de manos que tu plan
       *[staying] te quedas en zapatos que tu plan deja
    }
lab-habit-play =
    { $isInsurance ->
        [true] tu jugada es { $action } cuando tu plan indica { $planned }
       *[false] con { $hand }, tu jugada es { $action } cuando tu plan indica { $planned }
    }
lab-habit-row = { CAPITALISED($habit) }. Eso cuesta { $hourly } por hora, con un margen de { $error }. Veces: { $times }.
    .habit = Hábito
    .times = Veces
    .cost = Costo por hora
lab-own-drill = Corregir el peor
    .help = Abre un ejercicio sobre el hábito que más te cuesta.
    .dimmed = Los ejercicios siguen tu propio plan en la mesa abierta. Siéntate en esta mesa y pulsa antes Usar en la mesa.

lab-meanings = Qué significa
    .figure = Cifra
    .win = Lo que se gana en promedio en una hora de juego. Con signo menos, se pierde.
    .deviation = El tamaño de la suerte. Unas dos horas de cada tres acaban a esta distancia del promedio, o menos. Fíjate en lo pequeña que queda la ganancia a su lado.
    .average-bet = Tu apuesta inicial, entre cuentas buenas y malas.
    .score = Lo que se ganaría en 100 rondas con un capital de { $bankroll }, si tus apuestas se ajustaran a un riesgo de ruina del 13,5%. No sube por apostar más en general, así que es la forma justa de comparar juegos. Un juego perdedor no tiene.
    .n0-name = N0
    .n0 = Se dice "ene cero". Las rondas necesarias para que tu ganancia media alcance una desviación típica. Aun entonces, cerca de un jugador de cada seis va perdiendo.
    .ruin = La probabilidad de llegar a perder todo el capital, si juegas para siempre, no gastas nada de lo ganado y nunca cambias las apuestas.
    .error = El error típico: hasta una prueba larga lleva algo de suerte. La verdad queda a menos de un error unas dos veces de cada tres. El Laboratorio no da por cierta una ganancia, una pérdida o una diferencia hasta que supera tres errores.
