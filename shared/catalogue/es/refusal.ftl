refusal-funds =
    { $purpose ->
        [bet] Necesitas { $need } para esa apuesta y tienes { $have }.
        [double] Necesitas { $need } para doblar y tienes { $have }.
       *[split] Necesitas { $need } para dividir y tienes { $have }.
    }
refusal-fundsForSpots = Necesitas { $need } para esa apuesta en { $spots } manos, y tienes { $have }. Con Asientos, en el menú Mesa, puedes jugar menos.
refusal-noBetOnSpot = La mano { $spot } no tiene apuesta.
refusal-noSuchSpot = Juegas una sola mano. Con Asientos, en el menú Mesa, puedes jugar más.
refusal-enoughChips = Las fichas gratis son para cuando tienes menos de { $below }.
refusal-doubleTotal =
    { $least ->
        [9] En esta mesa solo se dobla con un total duro de 9 a 11.
       *[10] En esta mesa solo se dobla con un total duro de 10 u 11.
    }
refusal-splitLimit =
    { $hands ->
        [1] En esta mesa no se divide.
       *[other] En esta mesa se divide hasta un máximo de { $hands } manos.
    }
refusal-firstTwoCards =
    { $play ->
        [double] Solo puedes doblar con tus dos primeras cartas.
        [split] Solo puedes dividir con tus dos primeras cartas.
       *[other] Solo puedes rendirte con tus dos primeras cartas.
    }
refusal-recordBacklog = El juego está en pausa, porque hay { $rounds } rondas pendientes de escribirse en tu historial. Seguirá en cuanto se escriban.
refusal-overLimit = El límite de la mesa es de { $limit }.
refusal-underMinimum = La apuesta mínima de esta mesa es de { $limit }.
refusal-flatBet = Aquí la apuesta siempre es de { $limit }: solo hay que repartir.
refusal-badBet = La apuesta es una cantidad entera de { $least } o más.
refusal-dealing = El crupier está en ello.
refusal-roundInPlay = Termina antes esta mano.
refusal-insuranceFirst = Primero, el seguro: ¿sí o no?
refusal-noHand = Aún no tienes cartas. Apuesta y luego reparte.
refusal-roundOver = Esta ronda ya terminó.
refusal-tableClear = La mesa ya está despejada.
refusal-noBet = No hay apuesta en la línea.
refusal-noLastBet = No hay apuesta anterior que repetir.
refusal-noInsurance = Ahora no se ofrece seguro.
refusal-noSurrender = En esta mesa no hay rendición.
refusal-noSurrenderToAce = En esta mesa no hay rendición contra un as.
refusal-noFreeChips = Aquí no hay fichas gratis.
refusal-fixedShoe = Esta mesa reparte cada zapato hasta el final. Puedes dejarlo en una mesa propia, creada en Reglas de la casa.
refusal-fixedSeats = Aquí los asientos los elige la casa.
refusal-visitOver = Esta visita terminó. Para seguir, elige Siguiente visita en el menú Retos.
refusal-dealOver = Este duelo terminó. En el menú Retos está Copiar resultado, y el menú Mesa te devuelve a las mesas.
refusal-notAPair = Solo se puede dividir una pareja.
refusal-unlikeTens = En esta mesa solo se dividen cartas del mismo número o figura.
refusal-noResplitAces = En esta mesa los ases solo se dividen una vez.
refusal-splitAces = Los ases divididos reciben una carta cada uno.
refusal-noDoubleAfterSplit = En esta mesa no se dobla tras dividir.
refusal-noSurrenderAfterSplit = No puedes rendirte tras dividir.
refusal-dailyOver = Esa fue la última mano. En el menú Retos está el Calendario, y el menú Mesa te devuelve a las mesas.
refusal-tournamentOver = Este torneo terminó. El menú Retos empieza otro, y el menú Mesa te devuelve a las mesas.
