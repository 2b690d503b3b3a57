coach-chance = zu { $percent } %
coach-chance-of = zu { $figure }
coach-why-stand-stiff =
    { $isOffFullShoe ->
        [true] Zeigt der Dealer bei frischem Schlitten
       *[false] Zeigt der Dealer
    } { common-a-card }, überkauft er sich in { $dealerBusts } der Fälle. { $canBust ->
        [true] Mit noch einer Karte überkaufst du dich { $chance }.
       *[false] Noch eine Karte macht es nicht besser.
    }
coach-why-stand =
    { $isOffFullShoe ->
        [true] Bei frischem Schlitten reicht deine { $total }
       *[false] Deine { $total } reicht
    } in { $holds } der Fälle für Sieg oder Patt. { $canBust ->
        [true] Mit noch einer Karte überkaufst du dich { $chance }.
       *[false] Noch eine Karte macht es nicht besser.
    }
coach-why-hit-charlie =
    Noch eine Karte ergibt einen Charlie, und der gewinnt immer. { $isOffFullShoe ->
        [true]
            { $canBust ->
                [true] Bei frischem Schlitten passt sie { $chance }.
               *[false] Auch bei frischem Schlitten kannst du dich nicht überkaufen.
            }
       *[false]
            { $canBust ->
                [true] Sie passt { $chance }.
               *[false] Überkaufen kannst du dich nicht.
            }
    }
coach-why-hit =
    { $isOffFullShoe ->
        [true] Bei frischem Schlitten gewinnt { $matchUp } ohne weitere Karte
       *[false] Ohne weitere Karte gewinnt { $matchUp }
    } { $isUnlikely ->
        [true] nur in
       *[false] in
    } { $wins } der Fälle. { $risk ->
        [bust] Ziehen lohnt sich also, auch wenn du dich { $chance } überkaufst.
        [soft] Überkaufen kannst du dich nicht, denn dein Ass kann auch eins zählen.
       *[safe] Überkaufen kannst du dich nicht.
    }
coach-two-from-charlie = Noch zwei Karten ergeben einen Charlie.
coach-why-double =
    { $isOffFullShoe ->
        [true] Bei frischem Schlitten und mit
       *[false] Mit
    } genau einer weiteren Karte bringt { $matchUp } im Schnitt Gewinn, also lohnt sich der doppelte Einsatz.
coach-why-double-losing =
    { $isOffFullShoe ->
        [true] Bei frischem Schlitten verliert { $matchUp } im Schnitt
       *[false] Im Schnitt verliert { $matchUp }
    }, aber am wenigsten mit doppeltem Einsatz und einer weiteren Karte.
coach-weak-dealer = Der Dealer überkauft sich in { $dealerBusts } der Fälle.
coach-why-split =
    { $gain ->
        [losesLess]
            { $isOffFullShoe ->
                [true] Bei frischem Schlitten ist die Lage schlecht
               *[false] Die Lage ist schlecht
            }, aber zwei Hände, die je { common-a-card } als erste Karte haben, verlieren im Schnitt weniger als eine { $total } ohne Teilen.
        [turnsRound]
            { $isOffFullShoe ->
                [true] Bei frischem Schlitten gewinnen zwei Hände, die je { common-a-card } als erste Karte haben,
               *[false] Zwei Hände, die je { common-a-card } als erste Karte haben, gewinnen
            } im Schnitt, während eine { $total } ohne Teilen verliert.
       *[winsMore]
            { $isOffFullShoe ->
                [true] Bei frischem Schlitten gewinnen zwei Hände, die je { common-a-card } als erste Karte haben,
               *[false] Zwei Hände, die je { common-a-card } als erste Karte haben, gewinnen
            } im Schnitt mehr als eine { $total } ohne Teilen.
    }
coach-why-surrender =
    Wie du { $matchUp } auch spielst, du verlierst { $isOffFullShoe ->
        [true] bei frischem Schlitten im Schnitt
       *[false] im Schnitt
    } mehr als den halben Einsatz. Rette also die andere Hälfte.
coach-why-insurance =
    { $isOffFullShoe ->
        [true] Versichern lohnt sich nur, wenn mehr als ein Drittel der Karten 10 zählt. Bei frischem Schlitten sind es
       *[false] Versichern lohnt sich nur, wenn mehr als ein Drittel der ungesehenen Karten 10 zählt. Es sind
    } { $isGood ->
        [true] { $tens } %.
       *[false] nur { $tens } %.
    }
coach-why-by-index =
    { $isInsurance ->
        [true] { CAPITALISED($count) }, und der Index sagt: { $rule }.
       *[false] { CAPITALISED($count) }, und bei { $hand } gilt: { $rule }.
    }
coach-second-opinion =
    { $shoe ->
        [these] Mit genau diesen Karten und vollem Schlitten dagegen: { $play }.
        [full] Bei vollem Schlitten dagegen: { $play }.
       *[current] Bei diesem Schlitten dagegen: { $play }.
    }
coach-method-says = Deine Methode sagt: { $play }.
coach-tens-unseen = Von den ungesehenen Karten haben { $tens } % den Wert zehn.
coach-averages = Im Schnitt, { $basis }: { $outcomes }.
    .outcome =
        { $result ->
            [won] { $play } bringt { $amount }
            [lost] { $play } kostet { $amount }
           *[pushed] { $play } geht auf null aus
        }
coach-mistake =
    { $action ->
        [hit] Ziehen
        [stand] Halten
        [double] Doppeln
        [split] Teilen
        [surrender] Aufgeben
        [insure] Versichern
       *[decline] Nicht zu versichern
    } bei { $isByCount ->
        [true] { $hand } und { $count }
       *[false] { $hand }
    }
coach-warning-before = Moment. { CAPITALISED($mistake) } kostet im Schnitt { $cost }. Besser: { $play }.
coach-go-ahead =
    { $action ->
        [hit] Bleibst du dabei, wähle noch einmal Ziehen.
        [stand] Bleibst du dabei, wähle noch einmal Halten.
        [double] Bleibst du dabei, wähle noch einmal Doppeln.
        [split] Bleibst du dabei, wähle noch einmal Teilen.
        [surrender] Bleibst du dabei, wähle noch einmal Aufgeben.
        [insure] Bleibst du dabei, wähle noch einmal Versichern.
       *[decline] Bleibst du dabei, lehne noch einmal ab.
    }
coach-warning-after = Coach: { $mistake } hat im Schnitt { $cost } gekostet. Du hättest { $play } sollen.
coach-running-count = { CAPITALISED($count) } im Running Count.
coach-true-count = { CAPITALISED($count) } im True Count.
coach-unseen =
    { $cards ->
        [one] Eine Karte ungesehen.
       *[other] { $cards } Karten ungesehen.
    }
coach-edge =
    { $from ->
        [shoe] Vorteil nächste Runde: { $edge }.
        [unseenSoFar] Vorteil nächste Runde, nach den bisher gesehenen Karten: { $edge }.
       *[freshShoe] Vorteil nächste Runde, nach dem Mischen: { $edge }.
    }
coach-palette = Coach
coach-advice = Rat
coach-values = Was jeder Zug im Schnitt bringt
    .help = Was jeder Zug bei deinem Einsatz im Schnitt gewinnt oder verliert. Balken nach rechts sind Gewinn.
coach-no-hand = Keine Hand im Spiel
coach-best = Bester Zug: { $play }
coach-advice-for =
    { $method ->
        [chart] Rat für vollen Schlitten.
        [count] Rat nach dem Count.
       *[perfect] Rat für diesen Schlitten.
    }
coach-advice-is-for =
    { $method ->
        [chart] Der Rat gilt für einen vollen Schlitten.
       *[perfect] Der Rat gilt für diesen Schlitten.
    }
coach-for-count = Für { $count }.
coach-choose-method = Methode
coach-use-chart = Voller Schlitten
    .help = Ändert deine Methode. Voller Schlitten heißt: nach Tabelle. Dieser Schlitten heißt: perfektes Spiel, mit allen gesehenen Karten.
coach-use-perfect = Dieser Schlitten
coach-help-earns-nothing = Mit Hilfe gibt es weder Stern noch Punkte.
    .first = Ein Einsatz oder Zug mit Hilfe des Coachs bringt weder Stern noch Punkte. Frag noch einmal, wenn du den Rat willst.
coach-bet = Setze { $bet }
coach-goal-chance = Deine Chance ist dann { $chance }.
coach-bet-range = Jeder Einsatz von { $from } bis { $to } ist fast ebenso gut.
coach-why-bet =
    { $why ->
        [protect] Du bist am Ziel, also riskiere nicht mehr als nötig.
        [cushion] Ein Gewinn gibt dir ein Polster für die Mindesteinsätze, die noch kommen.
        [reach] Ein Gewinn bringt dich ans Ziel.
        [all] Ein einziger Gewinn reicht von hier aus nicht, also setze alles.
        [double] Ein einfacher Gewinn reicht nicht, also sei bereit zu doppeln.
       *[steps] Ein einziger Gewinn reicht von hier aus nicht, und so bleibt dir noch ein Versuch.
    }
coach-why-aim =
    { $kind ->
        [goal] Damit erreichst du das Ziel zu { $chance } %.
       *[tournament] Damit gewinnst du das Turnier zu { $chance } %.
    } Mit dem üblichen Zug, { $usual }, sind es { $usualChance } %.
coach-winning-chance = Deine Siegchance ist { $chance }, plus minus { $error }.
coach-why-tournament-bet =
    { $ahead ->
        [both] Nach den bisherigen Einsätzen führst du, ob nun alle gewinnen oder alle verlieren.
        [win] Nach den bisherigen Einsätzen führst du, wenn alle gewinnen.
        [far] Für einen kleinen Einsatz liegst du zu weit zurück.
        [later] So bleiben Chips für einen besseren Moment.
       *[lose] Nach den bisherigen Einsätzen führst du, wenn alle verlieren.
    }
