narration-welcome = Te damos la bienvenida a Vegas Blackjack. Pulsa { KEY("ownVoice") } para la voz del juego, signo de interrogación (?) para la ayuda, o W para una mano guiada. Para jugar de oído, mantén dos dedos en la pantalla.
    .shown = ¡Hola! Haz clic en una ficha para apostar y luego en REPARTIR.

narration-total =
    { $end ->
        [blackjack] blackjack
        [bust] { $points }, pasado
        [charlie] { $points }, Charlie
        [surrender] { $points }, rendición
        [soft] { $points } blando
       *[hard] { $points }
    }
narration-cards-and-total =
    { $end ->
        [blackjack] { $cards }, blackjack
        [bust]
            { $isBrief ->
                [true] { $cards }, pasado
               *[false] { $cards }, total { $points }, pasado
            }
        [charlie] { $cards }, total { $points }, Charlie
        [surrender] { $cards }, total { $points }, rendición
        [soft] { $cards }, total { $points } blando
       *[hard] { $cards }, total { $points }
    }
narration-cards-alone =
    { $end ->
        [blackjack] { $cards }, blackjack
        [bust] { $cards }, pasado
        [charlie] { $cards }, Charlie
        [surrender] { $cards }, rendición
       *[other] { $cards }
    }
narration-tray = Los descartes llenan cerca del { $percent }% de la bandeja.
narration-pair =
    { $value ->
        [1] pareja de ases, { $points } blando
        [2] pareja de doses, total { $points }
        [3] pareja de treses, total { $points }
        [4] pareja de cuatros, total { $points }
        [5] pareja de cincos, total { $points }
        [6] pareja de seises, total { $points }
        [7] pareja de sietes, total { $points }
        [8] pareja de ochos, total { $points }
        [9] pareja de nueves, total { $points }
       *[other] pareja de dieces, total { $points }
    }
narration-and-then = { $first }, y luego { $second }
narration-comma-and = { $first }, y { $second }

narration-at-table =
    { $isPractice ->
        [true] Partida de práctica en la mesa { $table }.
       *[false] Mesa { $table }.
    }
narration-seats =
    { $isLater ->
        [true]
            { $spots ->
                [one]
                    { $others ->
                        [0] Desde el próximo reparto juegas una mano, sin compañía.
                        [one] Desde el próximo reparto juegas una mano, con otro jugador.
                       *[other] Desde el próximo reparto juegas una mano, con otros { $others } jugadores.
                    }
               *[other]
                    { $others ->
                        [0] Desde el próximo reparto juegas { $spots } manos, sin compañía.
                        [one] Desde el próximo reparto juegas { $spots } manos, con otro jugador.
                       *[other] Desde el próximo reparto juegas { $spots } manos, con otros { $others } jugadores.
                    }
            }
       *[false]
            { $spots ->
                [one]
                    { $others ->
                        [0] Juegas una mano, sin compañía.
                        [one] Juegas una mano, con otro jugador.
                       *[other] Juegas una mano, con otros { $others } jugadores.
                    }
               *[other]
                    { $others ->
                        [0] Juegas { $spots } manos, sin compañía.
                        [one] Juegas { $spots } manos, con otro jugador.
                       *[other] Juegas { $spots } manos, con otros { $others } jugadores.
                    }
            }
    }
narration-limits = Apuestas desde { $least } hasta { $most }.
narration-place-your-bet = Haz tu apuesta.
narration-just-deal = La apuesta está puesta: solo falta repartir.
narration-bet =
    { $spots ->
        [1] Apuestas { $amount }.
       *[other]
            { $isBrief ->
                [true] { CAPITALISED($amount) } por mano.
               *[false] Apuestas { $amount } en cada una de las { $spots } manos.
            }
    }
narration-bet-in-all = Apuestas { $amount } en total.
narration-bet-with-insurance = Apuestas { $amount }, contando { $insurance } de seguro.
narration-bet-was = Apostaste { $amount }.
narration-bet-cleared = Apuesta retirada.
narration-no-bet = Aún no hay apuesta.
narration-bankroll = Saldo { $amount }.
narration-gift =
    { $why ->
        [daily] Nuevo día: recibes { $amount } en fichas gratis.
       *[getChips] Recibes { $amount } en fichas gratis.
    }
narration-trophy =
    { $count ->
        [one] Nuevo trofeo: { $trophy }.
       *[other] Nuevos trofeos: { $trophy }.
    }
narration-shuffle =
    { $isBrief ->
        [true] Se baraja.
       *[false]
            { $ranOut ->
                [true] Se acabó el zapato y se barajaron los descartes.
               *[false] El crupier baraja.
            }
    }

narration-dealt = { CAPITALISED($held) }.
narration-blackjack = ¡Blackjack!
narration-holds =
    { $hand ->
        [0]
            { $isPast ->
                [true]
                    { $isDoubled ->
                        [true] Tenías { $held }, tras doblar.
                       *[false] Tenías { $held }.
                    }
               *[false]
                    { $isDoubled ->
                        [true] Tienes { $held }, tras doblar.
                       *[false] Tienes { $held }.
                    }
            }
       *[other]
            { $isPast ->
                [true]
                    { $isDoubled ->
                        [true] La mano { $hand } tenía { $held }, tras doblar.
                       *[false] La mano { $hand } tenía { $held }.
                    }
               *[false]
                    { $isDoubled ->
                        [true] La mano { $hand } tiene { $held }, tras doblar.
                       *[false] La mano { $hand } tiene { $held }.
                    }
            }
    }
narration-holds-in-play = La mano { $hand }, en juego, tiene { $held }.
narration-other-holds = { $name } tiene { $held }.
narration-dealer-shows =
    { $isBrief ->
        [true] Crupier { $card }.
       *[false] El crupier muestra { $card }.
    }
narration-no-blackjack-underneath = No esconde blackjack.
narration-insurance-question =
    { $isBrief ->
        [true] ¿Seguro?
       *[false] ¿Seguro por { $cost }?
    }
narration-after-insurance =
    { $hasPeeked ->
        [true]
            { $isInsured ->
                [true] Sin blackjack, pierdes el seguro.
               *[false] Sin blackjack.
            }
       *[false]
            { $isInsured ->
                [true] Con seguro.
               *[false] Sin seguro.
            }
    }
narration-insurance-lost = Pierdes el seguro.
narration-drew =
    { $hand ->
        [0] Sale { $held }.
       *[other] La mano { $hand } recibe { $held }.
    }
narration-doubled =
    { $hand ->
        [0]
            { $isBrief ->
                [true] Doblas.
               *[false] Doblas a { $stake }.
            }
       *[other]
            { $isBrief ->
                [true] Mano { $hand } dobla.
               *[false] La mano { $hand } dobla a { $stake }.
            }
    }
narration-stood =
    { $hand ->
        [0] Te plantas con { $points }.
       *[other] La mano { $hand } se planta con { $points }.
    }
narration-surrendered =
    { $hand ->
        [0] Te rindes.
       *[other] La mano { $hand } se rinde.
    }
narration-split = Divides.
narration-now-hand =
    { $isBrief ->
        [true] Ahora mano { $hand }, con { $held }.
       *[false] Ahora la mano { $hand } de { $hands }, con { $held }.
    }
narration-waits = La mano { $hand } espera con { $cards }.

narration-won = Ganas { $amount }.
narration-lost = Pierdes { $amount }.
narration-even =
    { $isPush ->
        [true] Empate.
       *[false] Quedas igual.
    }
narration-all-hands =
    { $hands ->
        [2]
            { $fate ->
                [won] Ambas manos ganan.
                [pushed] Ambas manos empatan.
                [lost] Ambas manos pierden.
               *[surrendered] Ambas manos se rinden.
            }
       *[other]
            { $fate ->
                [won] Las { $hands } manos ganan.
                [pushed] Las { $hands } manos empatan.
                [lost] Las { $hands } manos pierden.
               *[surrendered] Las { $hands } manos se rinden.
            }
    }
narration-tally = En total, { $parts }.
    .part =
        { $hands ->
            [one]
                { $fate ->
                    [won] una mano gana
                    [pushed] una mano empata
                    [lost] una mano pierde
                   *[surrendered] una mano se rinde
                }
           *[other]
                { $fate ->
                    [won] { $hands } manos ganan
                    [pushed] { $hands } manos empatan
                    [lost] { $hands } manos pierden
                   *[surrendered] { $hands } manos se rinden
                }
        }
narration-each-hand = { CAPITALISED($parts) }.
    .part =
        { $fate ->
            [blackjack] la mano { $hand } gana con blackjack
            [tiedBlackjack] la mano { $hand } empata con blackjack
            [won] la mano { $hand } gana
            [pushed] la mano { $hand } empata
            [lost] la mano { $hand } pierde
           *[surrendered] la mano { $hand } se rinde
        }
narration-insurance-result =
    { $isPaid ->
        [true] Incluye { $amount } que ganas con el seguro.
       *[false] Incluye { $amount } que pierdes con el seguro.
    }
narration-dealer-had =
    { $end ->
        [blackjack] Crupier con blackjack.
        [bust] Crupier se pasa con { $points }.
       *[total] Crupier con { $points }.
    }
narration-dealer-bust = Crupier se pasa.
narration-dealers-cards =
    { $end ->
        [blackjack] El crupier tenía { $cards }, blackjack.
        [bust] El crupier tenía { $cards }, saca { $draws }, total { $points }, se pasa.
       *[total]
            { $hasDrawn ->
                [true] El crupier tenía { $cards }, saca { $draws }, total { $points }.
               *[false] El crupier tenía { $cards }, total { $points }.
            }
    }
narration-opening-bet-only = Solo se lleva la apuesta inicial.

narration-no-cards = Aún no hay cartas.
narration-no-company = No hay nadie más en la mesa.
narration-no-round = No ha terminado ninguna ronda desde que te sentaste.
narration-last-round = Ronda anterior.

narration-option = { $command }: { $how }.
narration-same-bet-again = La misma apuesta
narration-add-chips =
    { $style ->
        [keys]
            { $count ->
                [1] Para añadir { $amounts }, pulsa 1.
                [2] Para añadir { $amounts }, pulsa 1 o 2.
               *[other] Para añadir { $amounts }, pulsa del 1 al { $count }.
            }
       *[gestures]
            { $count ->
                [1] Para añadir { $amounts }, toca con un dedo.
                [2] Para añadir { $amounts }, toca con uno o dos dedos.
               *[other] Para añadir { $amounts }, toca con uno o más dedos, hasta { $count }.
            }
    }
narration-larger-chips = En el menú Jugar hay fichas mayores.
narration-out-of-chips =
    { $hasSome ->
        [true]
            { $style ->
                [keys] No llegas a la apuesta mínima. Para recibir más, gratis, pulsa { $how }.
               *[gestures] No llegas a la apuesta mínima. Para recibir más, gratis, { $how }.
            }
       *[false]
            { $style ->
                [keys] No te quedan fichas. Para recibir más, gratis, pulsa { $how }.
               *[gestures] No te quedan fichas. Para recibir más, gratis, { $how }.
            }
    }
narration-other-ways =
    { $style ->
        [keys] Tu total: { KEY("myTotal") }. La carta visible: { KEY("dealersCard") }. Ayuda: { $help }. Menús: { $menus }.
       *[gestures] Menús y Ayuda: desliza hacia arriba con 2 dedos.
    }
narration-leave-practice = Para dejar esta partida de práctica, usa el menú Mesa.
narration-in-menu-bar = Barra de menús.

narration-every-spot = Apuestas en todas tus manos.
narration-company = Te sientas con { $company }.
narration-spot-holds = Mano { $spot }, con { $amount } de apuesta.
narration-other-split = { $name } dividió y tiene { $held }.
narration-bet-on-spot = Apuestas { $amount } en la mano { $spot }.
narration-bets = Tus apuestas son { $amounts }.
narration-bets-were = Tus apuestas eran { $amounts }.
narration-reward = Consigues { $reward }, que puedes elegir en Trofeos.

narration-glance =
    { $phase ->
        [betting]
            { $canDeal ->
                [true] Reparte cuando quieras.
               *[false] Haz tu apuesta.
            }
        [insurance] El seguro paga 2 a 1 si el crupier tiene blackjack.
        [playing] Te toca.
       *[over]
            { $canDeal ->
                [true] Reparte otra vez o cambia tu apuesta.
               *[false] Haz tu apuesta.
            }
    }
narration-glance-insurance-lost = Sin blackjack, pierdes el seguro.

narration-new-shoe = Zapato nuevo.
narration-again = Repito: { $news }
narration-held-back = La mano { $hand } tiene { $held }. { $dealer } Esa jugada no se hizo.
narration-insured-hand =
    { $fate ->
        [won] La mano gana.
        [pushed] La mano empata.
        [lost] La mano pierde.
       *[surrendered] La mano se rinde.
    }
narration-add-chips-by = Para añadir { $amounts }, pulsa { $keys }.
narration-holding =
    .dealer =
        { $end ->
            [blackjack] El crupier tiene { $cards }, blackjack.
            [bust] El crupier tiene { $cards }, total { $points }, se pasa.
           *[total] El crupier tiene { $cards }, total { $points }.
        }
    .own =
        { $hand ->
            [0] Tu mano
           *[other] Mano { $hand }
        }
    .card =
        { $isFirst ->
            [true] { CAPITALISED($card) }, carta { $place } de { $length }. { $owner }.
           *[false] { CAPITALISED($card) }, carta { $place } de { $length }.
        }
