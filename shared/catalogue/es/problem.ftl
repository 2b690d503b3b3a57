problem-noAmount = Escribe una cantidad, como 25.
problem-betOfNothing = La apuesta debe ser de 1 como mínimo.
problem-negativeAmount = "{ $typed }" es negativo.
problem-notAnAmount = "{ $typed }" no es una cantidad. Usa cifras, como 25 o 1000.
problem-doubtfulMark =
    { $mark ->
        [comma] "{ $typed }" es ambiguo: la coma podría marcar miles o decimales. Usa solo cifras, como 25 o 1000.
       *[point] "{ $typed }" es ambiguo: el punto podría marcar miles o decimales. Usa solo cifras, como 25 o 1000.
    }
problem-amountTooLarge = "{ $typed }" es demasiado. El límite es 999.999.999.
problem-fractionalBet = "{ $typed }" tiene decimales. Apuesta una cantidad entera.
problem-badBankroll = Saldo: { $why }
problem-notACard = "{ $typed }" no es una carta. Usa A, del 2 al 10, T, J, Q o K y, si quieres, la letra del palo: 8s es el 8 de picas.
problem-tooManyOfCard = Demasiadas cartas "{ $typed }": este zapato solo tiene { $inShoe }.
problem-no-count =
    { $step ->
       *[1] Escribe un número entero, como 2 o -3.
        [0.5] Escribe un entero o un medio, como 2 o 1,5.
        [0.25] Escribe un número redondeado a cuartos, como 0,75.
    }
problem-count-too-large = "{ $typed }" es demasiado grande. Las cuentas van de -{ $most } a { $most }.
problem-not-a-count = "{ $typed }" no sirve. { problem-no-count }

problem-options-unused = No se usaron las opciones de inicio.
problem-optionEmpty = --{ $option } necesita un valor.
problem-optionTooLong = --{ $option } supera el límite de { $most } caracteres.
problem-badSeats = --{ $option } debe ser un número entero entre { $least } y { $most }, no "{ $typed }".
problem-tooManySeats = --spots={ $spots } y --others={ $others } necesitan { $needed } asientos, y la mesa tiene { $seats }.
problem-notWithDeal = --deal no puede ir con --{ $option }, porque un duelo es igual para todo el mundo.
problem-unknownTable = No hay ninguna mesa llamada "{ $typed }". Las mesas son: { $known }.
problem-unknownLanguage = No hay ningún idioma con el código "{ $typed }". Los códigos son: { $known }.

problem-noSuchTable = Esa mesa ya no existe.
problem-tableChanged = Entretanto se abrió otra partida, así que no se cambió nada.
problem-noName = Ponle nombre a la mesa.
problem-nameTooLong = Un nombre admite { $most } caracteres como máximo.
problem-nameTaken = Ya hay una mesa llamada "{ $name }".
problem-roundOpenAt = Termina la ronda en { $name } antes de eliminar la mesa.
problem-surrenderNeedsPeek = La rendición tardía exige que el crupier mire antes si tiene blackjack.
problem-originalBetNeedsNoPeek = Solo un crupier que no mira si tiene blackjack puede llevarse únicamente la apuesta inicial.
problem-earlySurrenderNeedsNoPeek = La rendición temprana exige un crupier que no mire si tiene blackjack.
problem-tooManyTables = Puedes tener { $most } mesas propias. Elimina una para hacer sitio.
problem-builtInTable = Solo se puede cambiar o eliminar una mesa propia.
problem-casinoShut = Alcanza antes la meta en { $name }.
problem-noCode = Escribe un código, como una palabra o una fecha.
problem-codeTooLong = El código de un duelo admite { $most } caracteres como máximo.
problem-codeNotOneLine = El código de un duelo no puede tener saltos de línea ni tabulaciones.
problem-firstTryCounts = El primer intento es el que cuenta, así que juégalo hasta el final.
problem-noDealResult = Termina antes un duelo o un Reto diario.

problem-nothingToDecide = Ahora no hay nada que decidir. Vuelve a preguntar tras el reparto.
problem-noIndices = Tu sistema no tiene índices en esta mesa.
problem-coachStopped = El tutor se detuvo antes de tener respuesta. Tu partida sigue igual, así que vuelve a preguntar.
problem-labFileUnread = No se pudieron leer las pruebas anteriores del Laboratorio, que empieza de cero. Quedan en tu carpeta de datos como { $file }.
problem-not-whole-dollars = Escribe un número entero de dólares, de 1 en adelante.
problem-labStopped = El simulador del Laboratorio falló antes de terminar. Tu partida sigue igual, así que vuelve a simular.
problem-recordStopped = No se pudo leer el registro, porque su lector se detuvo.
problem-recordIsNewer = El registro es de una versión más reciente de Vegas Blackjack y se ha dejado intacto.
problem-recordDamaged = Tu historial está dañado. Inténtalo de nuevo, y se recuperarán todas las rondas legibles.
problem-recordImporting = No se puede cambiar el registro hasta que se importe tu historial antiguo.
problem-recordUnreadable = No se pudo leer tu historial, history.sqlite, porque { common-disk-cause }.
problem-recordNotChanged = El registro se dejó como estaba, porque { common-disk-cause }.
problem-gameUnsaved = No se puede cambiar el registro mientras no se pueda guardar la partida.
problem-nothingCleared = El registro no se ha borrado desde que se abrió el juego.
problem-noSuchRound = La ronda { $round } no está en el registro.

problem-zoomInFullScreen = Sal de la pantalla completa para ampliar o reducir.
problem-largestSize = En esta pantalla no cabe un tamaño mayor. Prueba Letra grande.
problem-smallestSize = Este es el tamaño más pequeño.
problem-nothingToShare = No hay ningún blackjack ni Charlie ganador que compartir.
problem-noBrowser = No se pudo abrir tu navegador.
problem-fileNotSaved = No se pudo guardar { $file }, porque { common-disk-cause }.

problem-notADate = "{ $typed }" no es una fecha. Escribe el año, el mes y el día, como 2026-12-29.
problem-dayToCome = El Reto diario del { $day } aún no ha salido.
problem-notWithDaily = --daily no puede ir con --{ $option }, porque las manos del día son iguales para todo el mundo.
problem-notWithTournament = --tournament no puede ir con --{ $option }, porque su código fija toda la mesa.
problem-noHints = En el primer intento del día no hay pistas, tabla ni paleta. Repítelo para usarlas.
problem-noPlayerName = Ponle nombre a cada persona.
problem-playerNameTooLong = "{ $name }" es demasiado largo. Aquí un nombre admite { $most } caracteres como máximo.
problem-namesAlike = "{ $name }" podría confundirse con alguien más de la mesa. Elige un nombre que suene distinto.
