page-play = So wird gespielt
    .aim = Du spielst gegen den Dealer. Wer am Ende näher an 21 ist, gewinnt. Kommst du aber über 21, hast du dich überkauft und verlierst, egal was der Dealer danach tut.
    .lesson = Noch nie gespielt? Schnapp dir einen Hocker, der Dealer zeigt dir alles in zwei Minuten.
page-play-counting =
    .heading = Was eine Hand zählt
    .values = Zahlenkarten zählen, was draufsteht. Buben, Damen und Könige zählen 10 Punkte. Ein Ass zählt 11, bis du dich damit überkaufen würdest, und dann nur noch einen Punkt. Eine Hand, deren Ass noch 11 zählt, heißt Soft Hand.
page-play-round =
    .heading = Eine Runde
    .item-bet = Setze. Klicke auf die Chips unten links, zieh sie auf den Filz oder drücke ihre Tasten, von 1 aufwärts. Um einen zurückzunehmen, klicke darauf, zieh ihn weg oder wähle Widerrufen.
    .item-deal = Klicke auf GEBEN oder drücke { KEY("deal") }. Du bekommst zwei Karten. Der Dealer auch, aber eine davon zeigt er nicht: die verdeckte Karte.
    .item-play = Mit ZIEHEN (Taste { KEY("hit") }) nimmst du noch eine Karte. Mit HALTEN (Taste { KEY("stand") }) bleibst du bei dem, was du hast. Manche Hände kannst du auch DOPPELN oder TEILEN.
    .item-surrender =
        { $hasSurrender ->
            [true] Mit Aufgeben (Taste { KEY("surrender") }) verzichtest du auf deine ersten zwei Karten und rettest den halben Einsatz.
           *[false] { "" }
        }
    .item-dealer =
        { $dealerHitsSoft17 ->
            [true] Der Dealer dreht die verdeckte Karte um und zieht bis 16 und bei Soft 17, sonst hält er. Eine Wahl hat er dabei nicht.
           *[false] Der Dealer dreht die verdeckte Karte um, zieht bis 16 und hält bei jeder Siebzehn. Eine Wahl hat er dabei nicht.
        }
    .item-again = Drücke { KEY("deal") }, um noch einmal dasselbe zu setzen, oder leg Chips für einen neuen Einsatz hin.
    .gestures = Mit Gesten setzt ein Tippen einen Chip, und ein Wischen nach oben lässt geben. Tippe dann zum Ziehen oder wische zum Halten nach unten. Der Rest steht auf der Seite Gesten.
    .heading-winning = Was du gewinnst
    .item-win = Ein Gewinn zahlt { $winOdds }: Setzt du { $bet }, gewinnst du { $win } und behältst deinen Einsatz.
    .item-blackjack = Ein Ass mit einer Zehn oder einer Bildkarte als deine ersten zwei Karten ist ein Blackjack. Er zahlt { $blackjackOdds }, bei diesem Einsatz also { $blackjack }.
    .item-charlie =
        { $charlie ->
            [0] { "" }
           *[other] { $charlie } Karten, mit denen du dich nicht überkaufst, sind ein Charlie. Er gewinnt, egal was der Dealer hat.
        }
    .item-push = Ein Unentschieden heißt Patt, und du bekommst deinen Einsatz zurück.
page-play-stopping =
    .heading = Wenn das Geld ausgeht, oder die Lust
    .chips =
        { $hasFreeChips ->
            [true] Hast du weniger als { $below }, schenkt dir „Chips holen“ (Taste { KEY("getChips") }) weitere { $topUp }.
           *[false] { "" }
        }
    .quit = Hör auf, wann du willst. Das Spiel wird nach jeder Karte gesichert, und selbst eine laufende Hand wartet auf dich.
page-doubling = Doppeln
    .what = Sehen deine ersten zwei Karten nach Sieg aus, bringst du mit DOPPELN (Taste { KEY("double") }) einen zweiten Einsatz in Höhe des ersten. Du bekommst genau eine weitere Karte, dann ist dein Zug vorbei.
    .heading-here = Am Tisch { $table }
    .item-totals =
        { $least ->
            [9] Du darfst mit Hard 9 bis 11 doppeln, wenn du das Geld hast.
            [10] Du darfst mit Hard 10 oder 11 doppeln, wenn du das Geld hast.
           *[other] Du darfst mit zwei beliebigen Karten doppeln, wenn du das Geld hast.
        }
    .item-split =
        { $maxSplitHands ->
            [1] { "" }
           *[other]
                { $doubleAfterSplit ->
                    [true] Nach dem Teilen darfst du doppeln.
                   *[false] Nach dem Teilen darfst du nicht doppeln.
                }
        }
    .item-peek =
        { $dealerPeeks ->
            [true] { "" }
           *[false]
                { $originalBetOnly ->
                    [true] Der Dealer sieht nicht vorher nach, ob er Blackjack hat. Hat er einen, verlierst du nur deinen Grundeinsatz.
                   *[false] Der Dealer sieht nicht vorher nach, ob er Blackjack hat. Hat er einen, verlierst du beide Einsätze.
                }
        }
    .heading-when = Wann es sich lohnt
    .when = Der Klassiker sind 10 oder 11 Punkte gegen eine schwächere Karte, denn vier von dreizehn Karten zählen zehn. Drücke { KEY("advice") } während einer Hand, und der Coach rechnet die genaue Antwort aus.
page-splitting = Teilen
    .what = Sind deine ersten zwei Karten ein Paar, macht TEILEN (Taste { KEY("split") }) daraus zwei Hände, für einen zweiten Einsatz in Höhe des ersten. Jede bekommt eine neue Karte, und du spielst sie von links nach rechts. Jede gewinnt oder verliert für sich.
page-splitting-never =
    .heading = Am Tisch { $table }
    .text = An diesem Tisch wird nicht geteilt.
page-splitting-here =
    .heading = Am Tisch { $table }
    .item-pair =
        { $splitUnlikeTens ->
            [true] Zwei beliebige Karten, die 10 zählen, sind ein Paar, etwa König und Zehn.
           *[false] Ein Paar sind zwei Karten desselben Rangs. König und Zehn sind kein Paar.
        }
    .item-again =
        { $maxSplitHands ->
            [2] Du darfst in einer Runde einmal teilen.
           *[other] Du darfst erneut teilen, bis zu { $maxSplitHands } Händen.
        }
    .item-aces =
        { $hitSplitAces ->
            [true]
                { $resplitsAces ->
                    [true] Zu geteilten Assen darfst du ziehen, und du darfst sie erneut teilen.
                   *[false] Zu geteilten Assen darfst du ziehen, sie aber nicht erneut teilen.
                }
           *[false]
                { $resplitsAces ->
                    [true] Geteilte Asse bekommen je eine Karte. Ist das wieder ein Ass, darfst du erneut teilen.
                   *[false] Geteilte Asse bekommen je eine Karte.
                }
        }
    .item-blackjack = Ass und Zehn nach dem Teilen sind eine gewöhnliche 21 und kein Blackjack.
page-splitting-when =
    .heading = Wann es sich lohnt
    .text = Asse und Achten sind fast immer getrennt besser dran, Fünfen und Zehnen zusammen. Jedes Paar steht in der Strategietabelle im Menü Coach.
page-insurance = Versicherung
    .what = Zeigt der Dealer ein Ass, ist die Versicherung eine Nebenwette darauf, dass die verdeckte Karte 10 zählt. Sie kostet die Hälfte deines Einsatzes und zahlt 2 zu 1, bei einem Blackjack des Dealers kommst du also auf null heraus. Antworte mit Taste { KEY("insure") } für Ja oder Taste { KEY("decline") } für Nein.
    .heading-here = Am Tisch { $table }
    .here =
        { $insurance ->
            [true]
                { $dealerPeeks ->
                    [true] Sie wird angeboten, wann immer du sie bezahlen kannst, und sofort abgerechnet, wenn der Dealer unter der verdeckten Karte nachsieht.
                   *[false] Sie wird angeboten, wann immer du sie bezahlen kannst, und nach deinem Zug abgerechnet, wenn die verdeckte Karte umgedreht wird.
                }
           *[false] Dieser Tisch bietet keine Versicherung an.
        }
    .heading-when = Wann sie sich lohnt
    .when = So gut wie nie. Sie rechnet sich nur, wenn mehr als ein Drittel der ungesehenen Karten 10 zählt, und im vollen Schlitten sind es nur vier von dreizehn.
page-full-table = Ein voller Tisch
    .seats = Der Tisch hat fünf Plätze. Bis zu drei kannst du nehmen, die übrigen können Mitspieler füllen. Jeder Tisch merkt sich seine Plätze.
    .heading-hands = Mehrere Hände
    .hands = Dein Einsatz kommt auf jede deiner Hände. Du spielst sie von links nach rechts, und jede wird für sich geteilt, gedoppelt und ausgezahlt. Ein Blackjack bleibt ein Blackjack, egal was die anderen haben. Die Frage nach der Versicherung gilt für alle zugleich.
    .bets = Für verschiedene Einsätze drücke { KEY("nextSpot") } oder klicke auf einen Kreis, um eine Hand zu wählen, oder zieh einen Chip auf ihren Kreis. Nach der letzten Hand wählt { KEY("nextSpot") } wieder alle. Geben wiederholt den Einsatz jeder einzelnen Hand.
    .heading-company = Gesellschaft
    .company = Die Mitspieler sind vor dir dran und spielen nach der Strategietabelle. Deinen Chancen können sie weder nützen noch schaden, aber du siehst mehr Karten, und der Coach zählt sie mit. Drücke { KEY("othersCards") }, um ihre Karten zu hören. Kurze Meldungen lassen sie weg.
page-table-rules = Tischregeln
    .where =
        { $dealerHitsSoft17 ->
            [true] Du sitzt am Tisch { $table }. Hier zieht der Dealer bis 16 und bei Soft 17, sonst hält er.
           *[false] Du sitzt am Tisch { $table }. Hier zieht der Dealer bis 16 und hält bei jeder Siebzehn.
        } Die anderen Tische stehen im Menü Tisch. Jeder behält sein Geld, seinen Schlitten und seine Hand.
page-table-money =
    .heading = Geld
    .item-start = Ein neues Spiel beginnt mit { $start }.
    .item-daily =
        { $hasDaily ->
            [true] Jeder weitere Tag, an dem du hier spielst, bringt { $daily }.
           *[false] { "" }
        }
    .item-limits =
        { $hasLimits ->
            [true] Ein Einsatz beträgt mindestens { $least } und höchstens { $most }, je Hand.
           *[false] Ein Einsatz ist jeder ganze Betrag, den du aufbringen kannst.
        }
    .item-bankroll = Das Guthaben ist das Geld, das nicht auf dem Tisch liegt.
page-house-rules = Hausregeln
    .making = Du kannst bis zu { $most } Tische mit eigenen Regeln haben. Wähle Hausregeln im Menü Tisch, gib dem Tisch einen Namen und ändere, was du magst. Der Vorteil wird bei jeder Änderung neu berechnet, so siehst du, was jede Regel wert ist.
    .editing = Um einen deiner Tische zu ändern, umzubenennen oder zu löschen, wähle ihn dort im Einblendmenü Tisch. Die beiden eingebauten Tische bleiben, wie sie sind, aber jeder kann Vorlage für einen neuen sein. Das geht auch mit einem vorgefertigten Spiel, jeweils samt Hausvorteil aufgeführt: Strip, Downtown, Atlantic City, Europäisch oder ein einzelnes Deck, das 6 zu 5 zahlt.
    .no-peek = Zwei Regeln gelten für einen Dealer, der nicht nachsieht. Mit der frühen Aufgabe kommst du selbst gegen einen Blackjack mit dem halben Einsatz davon. Mit „Nur Grundeinsatz verlieren“ bekommst du bei einem Blackjack des Dealers zurück, was du zum Doppeln und Teilen nachgelegt hast.
    .limits = Ein Tisch kann einen Mindest- und einen Höchsteinsatz haben. Fällst du unter das Minimum, ist „Chips holen“ für dich da.
    .shoe = Neue Regeln kommen mit einem frischen Schlitten. Eine laufende Runde wird nach den Regeln zu Ende gespielt, unter denen sie gegeben wurde.
page-practice = Probespiele
    .what = Um eine Hand auszuprobieren, die dir Rätsel aufgab, wähle Probespiel im Menü Tisch und nenne die Karten. Sie kommen oben auf einen frischen Schlitten, und im Fenstertitel steht Probespiel.
    .apart = Nichts in einem Probespiel berührt dein Geld, deine Statistik, deinen Verlauf oder deine Trophäen, und keine Antwort aus Übungen oder Training wird aufbewahrt. „Neues Spiel“ gibt dieselben Karten noch einmal, und „Probespiel verlassen“ bringt dich zurück.
page-glossary = Glossar
    .text = Jede Zunft hat ihr Kauderwelsch, und diese hat mehr davon als die meisten. Ein unterstrichenes Wort führt von jeder Seite hierher.
page-keys = Tasten
    .text = Diese Tasten wirken, solange der Tisch oder die Strategietabelle vorn ist, wobei die Tabelle die Pfeiltasten für sich behält. Drücke sie, so schnell du willst: Jede Taste kommt an die Reihe und kürzt jede Bewegung und Ansage ab.
page-keys-notes =
    .windows = Tab wechselt zwischen den Elementen, und Escape schließt ein Fenster. Mit { $modifier }, Umschalt und einer Pfeiltaste verschiebst du es.
    .layouts = Die Tasten sind in jeder Sprache dieselben. Drücke auf einer Tastatur ohne lateinische Buchstaben die Taste, die auf einer amerikanischen an derselben Stelle liegt.
page-gestures = Gesten
    .text = Solange Gesten-Spiel eingeschaltet ist, kannst du durch Tippen und Wischen irgendwo auf dem Filz spielen. „Spiel nach Gehör“ schaltet es überall ein. Am Tisch Blindfold ist es von Anfang an eingeschaltet, und im Menü Ansage schaltest du es an jedem Tisch ein oder aus. Ein Stift gilt als ein Finger. Die Maus auch, solange dort Mausgesten markiert ist.
page-gestures-notes =
    .systems = Nur wenige Computer melden ein Schütteln, und manche behalten drei und vier Finger für sich. Das tut auch ein Screenreader, der den Bildschirm per Berührung erkundet. In den Menüs steht jeder Befehl, und mit zwei Fingern kommst du hin.
    .windows =
        { $platform ->
            [windows] Windows 11 behält drei und vier Finger für sich, außer du schaltest in seinen Einstellungen unter „Bluetooth und Geräte“ und dann „Toucheingabe“ die Touchgesten mit drei und vier Fingern aus. Dann hat das Spiel mehr Gesten, und „Tasten und Gesten üben“ nennt jede, sobald du sie machst.
           *[other] { "" }
        }
page-speech = Ansage und Ton
    .speakers = Alles, was geschieht, wird in einer kurzen Meldung angesagt, von deinem Screenreader oder von der Spielstimme. Drücke { KEY("ownVoice") }, um zwischen beiden zu wechseln. Die Spielstimme liest auch Menüs, Fenster und diese Hilfe vor, braucht also keinen Screenreader.
    .heading-asking = Nachfragen
    .item-now = Drücke { KEY("whatNow") }, um zu hören, was du jetzt tun kannst.
    .item-table = { KEY("status") } sagt den Tisch an. Darf es weniger sein, nennt { KEY("myTotal") } deine Punkte, { KEY("dealersCard") } die offene Karte, { KEY("myBet") } deinen Einsatz, { KEY("lastResult") } das Ergebnis der letzten Runde und { KEY("bankroll") } dein Geld.
    .item-step = Um eine Hand noch einmal zu hören, drücke { KEY("nextHand") } oder tippe mit 4 Fingern. Jedes Mal geht es am Tisch eine Hand weiter, und { KEY("previousHand") } geht zurück. Mit { KEY("nextCard") }, oder wenn du 4 Finger liegen lässt, gehst du die Karten dieser Hand durch, und { KEY("previousCard") } geht zurück.
    .item-again = { KEY("lastMessage") } wiederholt die letzte Meldung. Mit { KEY("olderMessage") } und { KEY("newerMessage") } blätterst du durch die anderen.
    .item-hush = Jede Taste unterbricht die Ansage. Steuerung und Escape tun sonst nichts.
    .item-braille = Für die Braillezeile springt F2 zur neuesten der Meldungen, wo die letzten als Text stehen. Noch einmal F2 führt zurück.
    .heading-faster = Schneller spielen
    .cutting = Du musst keine Meldung zu Ende hören. Der Ton des Ergebnisses kommt zuerst. Schneidest du die Ansage des Mischens ab, beginnt die nächste Meldung damit. Endet eine Hand von selbst und du spielst, bevor die nächste genannt ist, wird dieser Zug nicht ausgeführt und die Hand angesagt. Auf dem Touchscreen wische nach einer Runde nach links, um dasselbe zu setzen und geben zu lassen.
    .length = { KEY("nextLength") } ändert die Länge der Meldungen. Ausführlich nennt die Farben und was du als Nächstes tun kannst. Kurz nennt kaum mehr als die Punkte und überlässt den Rest den Tönen.
    .rate = Drücke { KEY("faster") }, damit die Spielstimme schneller spricht, und { KEY("slower") } für langsamer. Lauter wird sie mit { KEY("louder") }, leiser mit { KEY("softer") }. Ihre Höhe und andere Stimmen findest du in den Einstellungen.
    .heading-sounds = Was die Töne bedeuten
    .item-chips = Jeder Chip klimpert auf seine Art, je teurer, desto tiefer.
    .item-cards = Jede Karte gleitet und landet. Jeden Platz und jede geteilte Hand hörst du in Stereo von der jeweiligen Seite.
    .item-results = Ein Gewinn steigt, ein Verlust fällt, und ein Patt bleibt auf einer Höhe. Ein Blackjack bekommt eine Fanfare, und wer sich überkauft, rutscht abwärts.
    .item-shuffle = Ein Rascheln ist das Mischen. Ein tiefes Brummen heißt nein. Die Meldung sagt, warum, und wiederholt dann den letzten Stand.
page-screen = Der Bildschirm
    .menu = Das alles steht im Menü Ansicht.
    .item-zoom = Vergrößern und Verkleinern ändern die Größe stufenweise, ebenso wie das Ändern der Fenstergröße. Vollbild füllt den Bildschirm und bleibt fürs nächste Mal eingestellt.
    .item-large = Großdruck zeigt Wörter und Zahlen doppelt so groß, mit starkem Kontrast.
    .item-mono = Schwarzweiß zeigt das Spiel wie ein Macintosh ohne Farbe.
    .item-curtain = Der Bildschirmvorhang (Taste { KEY("curtain") }) verdunkelt das Fenster, während das Spiel weitergeht. Dahinter nimmt das ganze Fenster Gesten an. Bei jedem Start ist er wieder offen.
    .more = „Erklärungen ein“, im Menü Hilfe, erklärt alles, worauf du zeigst, und warum es inaktiv ist. In den Einstellungen steht das Dealer-Tempo, von langsam bis sofort. Jede Taste und jeder Klick macht dem Dealer Beine.
    .language = In den Einstellungen steht auch die Sprache: Englisch, Spanisch, Deutsch oder Japanisch. Die Übersetzungen stammen von Sprachmodellen, und kein Muttersprachler hat sie gelesen.
page-shareware = Shareware
    .trial = Glückwunsch, dass du es ohne Handbuch bis hierher geschafft hast! Du darfst Vegas Blackjack gern dreißig Tage lang testen. Danach darfst du es gern weiter testen.
    .copies = Bitte gib es weiter. Kopiere es für Freunde auf eine Diskette, bring es in deinen Computerclub mit oder lade es in deine Lieblingsmailbox, wenn gerade niemand telefonieren muss.
    .heading = Was es kostet
    .cost = Nichts. Es gibt keine Gebühr, keinen Code, auf den du warten müsstest, und keine Adresse für den Verrechnungsscheck. Keine Funktion ist gesperrt, und nie zählt dir eine Mahnung die Sekunden vor.
    .register =
        { $isRegistered ->
            [true] Diese Kopie ist für { $name } registriert. Danke, dass du Shareware unterstützt!
           *[false] Registrieren kannst du dich trotzdem, einfach fürs gute Gefühl. Es kostet nichts und bringt deinen Namen ins Infofenster.
        }
page-shareware-thanks =
    .heading = Mit Dank
    .text = Dieses Spiel hat zwei Vorbilder: Vegas Blackjack 2.0, das Glenn Seemann 1994 für den Macintosh schrieb, und Blindfold BlackJack, ein Audiospiel für das iPhone. Es ist von beiden unabhängig und enthält nichts von ihrem Code, ihren Bildern oder ihren Texten.
page-by-ear = Spiel nach Gehör
    .what = Mit einem Touchscreen brauchst du weder Bild noch Tastatur. Lass irgendwo zwei Finger eine Sekunde lang liegen. Die Spielstimme geht an, und das ganze Fenster nimmt Gesten an: Ein Tippen ist auch über einem Chip oder Knopf eine Geste. Auf dieselbe Weise schaltest du es wieder aus.
    .item-lost = Weißt du nicht weiter, wische mit zwei Fingern nach rechts und zurück, ohne abzusetzen. Das Spiel sagt dann, was du tun kannst.
    .item-menus = Wische mit zwei Fingern nach oben für die Menüs. Dort steht jeder Befehl.
    .item-move = Wische in einem Menü oder Fenster nach rechts zum nächsten Element und nach links zum vorigen. Tippe zweimal, um es zu drücken.
    .item-change = Wische nach oben oder unten, um einen Regler, ein Einblendmenü oder eine Zahl zu ändern und um eine Liste oder einen Text durchzugehen.
    .item-back = Wische mit zwei Fingern nach unten, um zurückzugehen oder das Fenster zu schließen.
    .item-again = Wische ohne abzusetzen nach links und zurück für die letzte Meldung. Nach rechts und zurück nennt dein Guthaben.
    .item-curtain = Wische mit zwei Fingern nach oben und zurück, um den Bildschirm zu verdunkeln oder das Bild zurückzuholen.
    .typing = Schreiben musst du nichts. Ein Name ist schon eingetragen, und eine Datei, die du sicherst, landet direkt in deinen Dokumenten.
page-coach = Der Coach
    .what = Drücke { KEY("advice") } während einer Hand oder wische nach rechts, und der Coach nennt dir den besten Zug und den Grund. Er schlägt nichts nach. Er errechnet die Chancen aus den Regeln dieses Tisches und den Karten, die du gesehen hast, und die verdeckte Karte sieht er nie.
    .heading = Die Palette
    .palette = Die Coach-Palette zeigt, was jeder Zug bei deinem Einsatz im Schnitt gewinnt oder verliert, mit einem Balken nach rechts für Gewinn und nach links für Verlust. Deine Tasten gehen weiter an den Tisch. F6 springt zu den Zahlen, um sie vorlesen zu lassen, und bei ausführlichen Meldungen nennt auch { KEY("advice") } sie.
page-coach-method =
    .heading = Deine Methode
    .text = Der Coach, seine Warnungen, die Übungen und die Statistik messen dich alle an der Methode, die du wählst.
page-coach-differs =
    .text = Der Coach sagt es, wenn sein Zug nicht der aus der Tabelle ist und wenn die tatsächlich übrigen Karten einen anderen verlangen würden.
page-coach-warnings =
    .heading = Warnungen
    .text = In den Einstellungen kannst du dir vom Coach sagen lassen, was ein Fehler kostet, bevor oder nachdem du ihn machst. Eine Warnung vorher stoppt den Zug: Mach ihn noch einmal, wenn du dabei bleibst.
    .long-run = Der beste Zug verliert oft. Er schneidet nur auf lange Sicht besser ab als die anderen.
page-chart = Strategietabelle
    .what = Die Tabelle nennt für jede Hand den besten Zug bei frischem Schlitten, berechnet für die Regeln, die am Tisch { $table } gelten. Links steht deine Hand, oben die Karte des Dealers. Die Hand, die du gerade hast, ist umrahmt.
page-chart-use =
    .typing = Gib eine Punktzahl wie 16 ein, um ihre Zeile in einem Satz zu hören. Zweimal Tippen sagt die Zeile an, in der du bist.
    .cells = Klicke auf ein Feld oder geh mit den Pfeiltasten hin, um zu erfahren, welchen Anteil des Einsatzes jeder Zug bringt. Bild auf und Bild ab wechseln zwischen Hard Hands, Soft Hands und Paaren. Das Zoomfeld zeigt alle drei nebeneinander, und F6 führt zurück zum Tisch, wobei die Tabelle offen bleibt.
    .mistakes = „Fehler schattieren“ dunkelt die Felder ab, in denen du an diesem Tisch danebenlagst, und springt zu dem, das dich am meisten gekostet hat.
    .rows = Eine Zeile ist der Durchschnitt der Hände, aus denen sie besteht. Der Coach richtet sich nach genau deinen Karten und kann in knappen Fällen von der Tabelle abweichen. Dann sagen es beide. Der Coach hat den besseren Zug, aber nach Tabelle ist keiner von beiden ein Fehler.
    .charlie = Wo ein Charlie gewinnt, kommt es auch auf die Zahl der Karten an. Die ersten drei Tabellen gelten dann für zwei Karten, und für jede längere Hand folgt eine weitere. Dort steht A+7 für Soft 18, und eine Zeile, die mit „bis“ beginnt, gilt auch für jede niedrigere Punktzahl.
page-counting = Kartenzählen
    .what = Was ist Zählen? Jedenfalls kein Gedächtniskunststück. Die Tabelle stimmt für einen vollen Schlitten, aber gegebene Karten kommen erst nach dem Mischen wieder. Sind viele kleine weg, ist der Schlitten reich an Zehnen und Assen: Du bekommst mehr Blackjacks, gewinnst öfter beim Doppeln, und der Dealer überkauft sich häufiger. Ein Kartenzähler merkt sich eine einzige Zahl, die ihm sagt, wann es so weit ist, und setzt dann mehr.
    .heading-running = Der Running Count
    .running = Das übliche System ist Hi-Lo. Beginne beim Mischen mit 0 und rechne für jede Karte, die du siehst, egal in welcher Hand:
    .item-low = Zwei, Drei, Vier, Fünf oder Sechs: eins dazu.
    .item-middle = Sieben, Acht oder Neun: nichts dazu.
    .item-high = Zehn, Bildkarte oder Ass: eins weg.
    .example = Eine Runde mit einer Fünf, einem König, einer Drei, einer Acht und einer Sechs bringt also plus zwei.
    .heading-true = Der True Count
    .true = Plus 6 bedeutet bei einem übrigen Deck mehr als bei fünf. Teile deshalb den Running Count durch die noch ungesehenen Decks und runde ab: Plus 7 bei 2 übrigen Decks ist ein True Count von plus 3, und aus minus 7 wird minus vier. Jeder Punkt davon bringt dir etwa ein halbes Prozent. Ungefähr so weit liegst du an den meisten Tischen anfangs zurück, ab etwa plus 2 bist du also im Vorteil.
    .asking = Drücke { KEY("count") } oder wische mit 2 Fingern nach rechts, um beide Counts zu hören. Dazu gibt es den genauen Vorteil der nächsten Runde: was sie bei bestem Spiel und ohne Versicherung im Schnitt gewinnt, als Anteil des Einsatzes. Mitten in einer Runde richtet er sich nach den bisher gesehenen Karten.
    .heading-on = So geht es weiter
    .item-chart = Lerne zuerst die Tabelle. Ein paar falsche Züge pro Stunde kosten mehr, als das Zählen bringt.
    .item-count = Lerne im Zähltraining, den Count im Kopf zu behalten.
    .item-bet = Leg fest, was du bei jedem Count setzt. Das macht den größten Teil des Gewinns aus, und die Seite „Deine Einsatzstaffel“ zeigt, wie es geht.
    .item-indices = Lerne zuletzt die Top-Indizes.
    .warning = Sei gewarnt: Ein guter Zähler hat einen Vorteil von etwa 1 % und kann nach Hunderten von Stunden noch im Minus sein oder pleitegehen. Das Zählen verrät dir nicht die nächste Karte.
page-systems = Systeme
    .yours =
        Ein System gibt jeder Karte einen Zählwert: was sie zum Count beiträgt. Deines ist { $system }. Es beginnt am Tisch { $table } bei { $start } und richtet sich nach dem { $isBalanced ->
            [true] True Count.
           *[false] Running Count.
        }
page-systems-compared =
    .balance = Bei den meisten ergibt ein ganzes Deck in der Summe null. KO ist unausgeglichen: Es beginnt unter 0 und steigt im Lauf des Schlittens, sodass du nach dem Running Count gehen kannst und nie dividieren musst. Eigene Zählwerte funktionieren genauso, wenn ihre Summe nicht null ist.
    .heading = Welches ist das beste?
    .best = „Methode und System“ berechnet für den offenen Tisch, was das Fehlen jeder Karte bewirkt: wie weit sich dein Vorteil verschiebt, wenn eine weg ist. Die Einsatzkorrelation sagt, wie genau die Zählwerte diesen Wirkungen folgen, und die Versicherungskorrelation, wie gut sie einen Schlitten voller Zehnen erkennen. Der Wert 1 ist perfekt. Die Unterschiede sind klein, und ein Patzer in einem schwierigen System kann sie zunichtemachen. Fang also mit Hi-Lo oder KO an.
page-indices = Indizes
    .what = Hat sich der Count weit von seinem Anfang entfernt, sind manche Züge der Tabelle nicht mehr die besten. Ein Index ist der Count, bei dem sich ein Zug ändert. Hat 12 gegen eine Drei den Index 2, hältst du ab plus 2 und ziehst darunter. Zähle jede Karte, die du sehen kannst, auch deine eigenen und die offene Karte.
    .chart = Markiere Indizes in der Strategietabelle, um sie für { $system } am Tisch { $table } berechnen zu lassen. Ein Feld mit Index zeigt seine Zahl zwischen den Farben seiner beiden Züge und nennt diese, wenn du hingehst. Die 18, die mit deiner Staffel am meisten bringen, sind umrahmt. Hast du deine Indizes im Labor ausgewählt, zeigt die Tabelle nur diese. Lerne zuerst den Index für die Versicherung und dann die umrahmten, denn der Rest kommt zu selten vor, um viel zu bringen. „Seite sichern“, unter der letzten Zeile, macht eine Kopie zum Drucken.
page-indices-method =
    .text = Wähle als Methode „Ein Count“, dann richten sich Coach, Übungen und Statistik nach diesen Indizes. Ein richtiger Zug nach Index ist dann nie ein Fehler, auch wenn die tatsächlich übrigen Karten zufällig dagegensprechen, und ein versäumter ist immer einer. An einem Tisch mit Charlie hat jede Kartenzahl ihre eigenen Indizes, und die umrahmten gelten für zwei Karten.
page-statistics = Statistik
    .what = Lag es an den Karten oder an dir? Die Statistik zerlegt, was du an einem Tisch gewonnen oder verloren hast, in drei Teile, die auf den Cent genau aufgehen.
page-statistics-parts =
    .luck = Wie du auch setzt oder spielst, auf lange Sicht hebt sich das Glück auf. Was du durch Zählen gewinnst, gehört zum Vorteil, und ein Zähler bekommt dessen Bestandteile gezeigt: was dieselben Einsätze unabhängig vom Count wert sind, was das Setzen nach Count gebracht hat und was deine Methode durch Abweichen von der Tabelle gebracht hat. Ob die Schlitten gut oder schlecht liefen, ist Glück, und ein Einsatz abseits deiner Staffel ist ein Fehler. Nach 20 Runden erfährst du, wie ungewöhnlich dein Glück war.
    .verdicts = Eine Runde wird an der Methode gemessen, die du an ihrem Ende hattest, und behält ihr Urteil. Konntest du dir das Doppeln oder Teilen nicht leisten, ist das kein Fehler, und der Verlust daraus gehört zum Vorteil.
    .always = Jede Entscheidung wird beurteilt, ob der Coach eingeschaltet ist oder nicht. Gratis-Chips zählen nie als Gewinn.
    .heading = Das Diagramm
    .plot = Die durchgezogene Linie ist dein Guthaben, Runde für Runde. Die gestrichelte ist sein erwarteter Weg: wohin der Vorteil und deine Fehler allein es gebracht hätten. Der Abstand dazwischen ist Glück. Ein neues Spiel oder ein geretteter Spielstand führt beide Linien wieder zusammen.
    .chart = Die Strategietabelle lässt sich schattieren und zeigt dann, wo du deine Fehler gemacht hast.
page-history = Verlauf
    .what = Jede Runde, die du zu Ende spielst, wird aufbewahrt, außer in Probespielen. Der Verlauf listet sie auf, die neueste zuerst. Seine vier Einblendmenüs grenzen die Liste nach Tisch, Datum, Ergebnis und Fehlern ein.
    .item-move = Pfeil nach oben und unten gehen von Runde zu Runde. Bild ab und Bild auf springen um fünfzig, Pos1 und Ende zum Anfang und zum Schluss.
    .item-replay = Enter oder ein Doppelklick spielt eine Runde ab, mit dem Urteil des Coachs zu jeder Entscheidung.
    .item-steps = Beim Abspielen geht Pfeil nach rechts weiter, Pfeil nach links zurück, und Escape führt wieder zur Liste.
page-history-export =
    .heading = Exportieren
    .text = „Verlauf exportieren“ sichert eine CSV-Datei für eine Tabellenkalkulation, mit einer Zeile je Runde: wann und wo, die Einsätze, die Karten, deine Entscheidungen, das Ergebnis und seine drei Teile. Eine Karte besteht aus Rang und Farbe in englischen Kürzeln, Th ist also die Herz Zehn. Ließe sich der Name eines Tisches als Formel, Zahl oder Datum lesen, wird ihm ein Apostroph vorangestellt.
page-history-semicolons =
    .text = Packt deine Tabellenkalkulation alles in eine Spalte, erwartet sie Semikolons.
page-history-file =
    .heading = Wo es liegt
    .file = Das Protokoll ist die Datei history.sqlite neben deinem Spielstand. Wird sie je beschädigt, wird jede lesbare Runde gerettet, und du erfährst davon. Ein Verlauf aus einer früheren Version wird von selbst übernommen, während du spielst.
    .clearing = „Protokoll löschen“, im Menü Ablage, löscht Verlauf, Statistik und Übungen aller Tische. Dein Geld behältst du. Bis du das Spiel beendest, bringt „Protokoll zurückholen“ alles wieder und behält auch die Runden, die du seither gespielt hast.
page-drills = Übungen
    .what = Die Übungen verlangen eine Entscheidung nach der anderen, ohne dass es um Geld geht. Die meisten sind deine eigenen Fehler am Tisch { $table }, die teuersten zuerst. Die übrigen sind Hände, die viele falsch spielen.
    .method = Die Antworten werden an deiner Methode gemessen. Ein Zähler erfährt den Count, und bei perfektem Spiel erfährst du, welche Karten übrig waren.
    .answering = Antworte mit den Tasten des Tisches oder den Knöpfen. { KEY("status") } wiederholt die Frage und nennt deinen Punktestand.
    .schedule = Eine Hand, die du falsch hast, kommt drei Fragen später wieder. Hast du sie dann richtig, wartet sie sechs Fragen lang, danach fünfzehn. Nach drei richtigen Antworten in Folge gilt sie als gelernt, bis du am Tisch wieder patzt.
page-drills-counting =
    .heading = Zählübung
    .what = Hier werden Karten einzeln gegeben und genannt. Beginne bei 0 und zähle nach deinem System. Gib am Ende den Count ein.
    .pace = Wähle, wie viele Karten kommen und wie lange jede liegen bleibt. Enter startet und pausiert. Im eigenen Tempo gibt Enter die nächste Karte. Markiere Paarweise, um immer zwei zu bekommen. „Ganzes Deck“ ist ein Rennen gegen die Uhr: Ein guter Zähler braucht etwa 30 Sekunden.
page-training = Zähltraining
    .skills = Zählen besteht aus vier kleinen Fertigkeiten, und für jede gibt es eine Übung. Nimm sie dir in dieser Reihenfolge vor.
page-training-at-the-table =
    .heading = Am Tisch
    .checks = Lass den Dealer den Count abfragen, dann bringt Geben ab und zu eine Frage statt der Karten. Beantworte sie oder überspringe sie mit Escape, und wähle noch einmal Geben.
    .bets = „Einsätze prüfen“ vergleicht jeden Einsatz mit der Staffel, die du im Labor gemacht hast. Einen falschen meldet der Coach beim Geben, oder er stoppt das Geben einmal, wenn deine Warnungen vorher kommen. Der Count richtet sich danach, wie du selbst die Decks schätzt, und in knappen Fällen sind beide Seiten richtig.
    .leaving = An einem eigenen Tisch wechselst du mit „Schlitten verlassen“ zu einem frischen. Aussetzen kannst du an keinem Tisch. Wo dein Plan das täte, setze das Minimum.
    .casino = Markiere „Wie im Casino“, und du musst die Hände selbst zusammenrechnen und die Decks nach der Kartenablage schätzen. Mit „Tisch ansagen“ erfährst du, wie voll sie ist.
    .progress = Das Fenster zeigt, wie viel du an deinem letzten Tag richtig hattest, neben allen Tagen davor. „Protokoll löschen“ löscht auch das.
page-lab = Das Labor
    .what = Was würde ein Kartenzähler an diesem Tisch gewinnen, und wie oft ginge er pleite? Um das herauszufinden, müsste man mehrere Leben lang spielen. Das Labor hat sie hinter sich, bevor dein Kaffee kalt ist.
    .how = Wähle auf der Seite Aufbau einen Tisch, ein System und deine Einsätze, oder lass alles, wie es ist, und drücke Start. Um zu spielen, während es arbeitet, klicke auf den Tisch oder wähle „Nächstes Fenster“ im Menü Ansicht. Stopp beendet den Lauf und behält die bisherigen Zahlen, ebenso das Schließen des Fensters. Ein Lauf endet von selbst, sobald seine Antwort sicher ist, und das dauert ein paar Sekunden. Änderst du danach einen Einsatz, das Kapital oder die Runden je Stunde, passt sich jede Seite sofort an, ohne neuen Lauf. Dein Aufbau und deine letzten Läufe werden aufbewahrt.
page-lab-results =
    .heading = Ergebnis
page-lab-pages =
    .heading = Die anderen Seiten
    .item-count = „Nach Count“ zeigt deinen Vorteil bei jedem Count und wie oft dieser vorkommt. Die guten sind selten, darum müssen die Einsätze hoch sein, wenn sie kommen.
    .item-bankroll = Kapital zeigt als Fächer, was aus deinem Geld werden könnte. Die dicke Linie ist der mittlere Spieler. Die Hälfte aller Spieler liegt im dunklen Band, neun von zehn liegen im Fächer. Wer den Boden berührt, bleibt dort.
    .item-ramp = „Beste Staffel“ berechnet die Einsätze, die bei einem Kapital, einer Spanne und einem Risiko am meisten gewinnen.
    .item-compare = Vergleich stellt zwei Läufe nebeneinander und sagt, ob der Unterschied mehr als Zufall ist.
    .item-plan = Plan enthält den Rest deiner Spielweise: wie tief der Schlitten ausgespielt wird, wie du die übrigen Decks schätzt und wann du gehst, aussetzt oder mehr Hände nimmst.
    .item-indices = Indizes ordnet die Änderungen der Züge danach, was jede mit deinen Einsätzen bringt. Lerne die paar besten, und stell jeden auf den Count um, mit dem du ihn dir merkst.
    .item-trip = Reise sagt, wie viel Bargeld du für so und so viele Stunden brauchst und wie wahrscheinlich du es verlierst oder ein Ziel erreichst. „Seite sichern“ bringt das mit deiner Staffel und deinen Indizes auf ein Blatt.
    .item-rate = „Dein Ertrag“ stellt dein Protokoll neben den Plan: was du gewinnst, so wie du ihn wirklich spielst, und welche Gewohnheit am meisten kostet.
    .tables = Unter jedem großen Diagramm steht eine Tabelle mit seinen Zahlen, die sich Zeile für Zeile lesen lässt.
    .heading-limits = Was es auslässt
    .limits = Der Spieler des Labors verzählt sich nie, findet sofort einen frischen Schlitten, wenn er einen verlässt, und kann sich Doppeln und Teilen immer leisten. Du wirst etwas schlechter abschneiden.
page-ramp = Deine Einsatzstaffel
    .what = Den True Count zu kennen, bringt allein noch nichts. Das Geld kommt daher, dass du wenig setzt, solange das Haus im Vorteil ist, und viel, solange du es bist. Eine Staffel ist deine Liste, was du bei jedem Count setzt, vorher festgelegt, damit deine Nerven nicht mitreden.
    .heading = So machst du eine
    .item-first = Erstens: Öffne das Labor und wähle Tisch und System. Stell die Spielweise auf „Nach Tabelle“, außer du kennst deine Indizes. Drücke Start.
    .item-second = Zweitens: Such auf der Seite „Nach Count“ den Count, ab dem du im Vorteil bist. Darunter ist jeder Einsatz Miete für deinen Platz.
    .item-third = Drittens: Geh zu „Beste Staffel“. Nenne ein Kapital: Geld, das du bis auf den letzten Dollar verlieren könntest, mit einem Achselzucken. Wähle eine Spanne, also wie oft dein kleinster Einsatz in deinen größten passt. Versuch 1 zu 12 für einen Schlitten und 1 zu 6 für ein oder zwei Decks. Wähle dann ein Pleiterisiko. Bei 5 % verliert einer von zwanzig solchen Spielern alles.
    .item-fourth = Viertens: Drücke „Staffel testen“, das prüft sie an frischen Schlitten. Sieh dir die Seite Kapital an und frag dich, ob du es ertragen könntest, der Spieler mit Pech zu sein.
    .item-fifth = Fünftens: Geh zurück zum Aufbau und stutze die Staffel auf Stufen zurecht, die du dir merken kannst. Ergebnis zeigt sofort, was das kostet. Viel ist es selten.
    .item-last = Zuletzt: Drücke Übernehmen. Der ganze Plan gehört jetzt dir und wird mit deinem Spiel gesichert. Markiere „Einsätze prüfen“ im Zähltraining, und der Coach nimmt dich beim Wort.
page-ramp-risks =
    .unbeatable = Sagt das Labor, dass keine Staffel gewinnt, dann glaub ihm. Manche Tische sind nicht zu schlagen, und der beste Einsatz ist dort gar keiner.
    .heading = Die Risiken, ungeschminkt
    .item-losing = Du wirst über lange Strecken verlieren. Ein guter Zähler verliert an fast der Hälfte aller Abende und kann nach Hunderten von Stunden im Minus sein, ohne einen einzigen Fehler gemacht zu haben.
    .item-ruin = Du kannst pleitegehen, obwohl du alles richtig machst. Das Pleiterisiko ist echt, und es steigt schnell: Verdopple jeden Einsatz, und aus 5 % Risiko werden 22 %.
    .item-slips = Der Vorteil ist etwa ein Hundertstel dessen, was du setzt. Ein paar Patzer beim Zählen oder ein paar Einsätze aus dem Bauch heraus, und alles ist wieder weg.
    .item-casinos = Ein Casino muss dich nicht spielen lassen. Vermutet es in dir einen Zähler, kann es früher mischen, deine Einsätze begrenzen oder dich vor die Tür setzen. Vielerorts ist es strafbar, am Tisch ein Gerät zu benutzen.
    .item-money = In diesem Spiel gibt es kein echtes Geld, und nichts hier ist ein Rat, welches zu setzen. Wenn Glücksspiel keinen Spaß mehr macht, hilft keine Staffel. Hör auf und sprich mit jemandem.
page-tour = Die Tour
    .what = Die Tour führt dich durch { $casinos } Casinos, jedes mit eigenen Regeln und einer eigenen Lektion. Bei einem Besuch bekommst du Startgeld vom Haus, ein Ziel und ein paar Runden. Hast du nach der letzten Runde den Zielbetrag, öffnet das nächste Casino. Scheiterst du, kannst du sofort wiederkommen. Die Karten sind nie gezinkt.
    .heading-bets = Wie du setzt
    .bets = In jeder Runde derselbe Einsatz reicht selten, und der höchste auch nicht. Du musst in jeder Runde setzen, also strebe ein Polster über dem Ziel an: etwa einen Mindesteinsatz für je zwei Runden, die noch kommen. Solange du darunter liegst, setze, was dir fehlt, oder die Hälfte davon, wenn Zeit für zwei Gewinne bleibt. Hast du es, setze das Minimum. Der Filz zeigt deine Chance, wenn du von hier an gut setzt.
    .last = In der letzten Runde zählt nur das Ziel. Reicht ein einfacher Gewinn nicht, dann dopple, auch mit einer schwachen Hand. Kannst du einen halben Einsatz entbehren, ist Aufgeben vielleicht am sichersten. So ein Zug gilt nie als falsch.
    .coach = Drücke { KEY("advice") } zwischen den Runden oder wische nach rechts, und der Coach nennt den besten Einsatz. Ein Einsatz oder Zug, bei dem der Coach, seine Palette, eine Warnung oder die Tabelle geholfen hat, bringt nichts für Sterne oder Punkte.
page-tour-rewards =
    .heading-places = Die Orte
    .places = Jedes Casino hat seinen eigenen Dealer, seine Stammgäste, seine Melodie und seine Geräusche. In den Einstellungen kannst du Musik und Raum leiser stellen und die Plauderei abschalten. Zwei Sterne bringen dir den Kartenrücken eines Casinos und jede dritte Trophäe ein Schreibtischmuster. Beides wählst du unter Trophäen.
    .heading-stars = Sterne
    .stars = Einen Stern gibt es für das Ziel. Die beiden anderen hängen nicht vom Glück ab: einer für neun richtige Züge von zehn und einer für neun gute Einsätze von zehn. Für jeden sind mindestens { $decisions } nötig. Ein Einsatz ist gut, wenn er höchstens zwei Prozentpunkte deiner Chance verschenkt. Jedes Casino behält jeden Stern, den du dort holst.
    .heading-scores = Punkte und Trophäen
    .scores = Ein Besuch, der sein Ziel erreicht, bringt 100 Punkte, dazu seinen Prozentsatz richtiger Züge und seinen Prozentsatz guter Einsätze. Das Ganze wird mit der Nummer des Casinos auf der Tour multipliziert.
    .trophies = Trophäen kannst du an jedem Tisch gewinnen, aber nie in einem Probespiel und nie mit einer falsch gespielten Hand. An den Tischen Vegas 1994 und Blindfold wandern sie wortlos ins Regal.
page-tournament = Turniere
    .what = Fünf Spieler beginnen mit je { $start }, und wer nach { $rounds } Runden die meisten Chips hat, gewinnt. Du spielst wie immer gegen den Dealer, aber schlagen musst du die anderen. Wer zuerst setzt, wechselt reihum, und du siehst die Einsätze, die vor deinem gemacht werden.
    .standings = Die Rangliste steht immer auf dem Filz. Drücke { KEY("count") } oder wische mit zwei Fingern nach rechts, um sie zu hören.
    .heading = Wie du gewinnst
    .item-together = Alle haben denselben Dealer vor sich, also gewinnt und verliert ihr meist gemeinsam. Wenn du führst, setze so viel wie deine Verfolger.
    .item-apart = Liegst du zurück, tu das Gegenteil: Setze genug, um an die Spitze zu kommen, wenn ihr beide gewinnt, oder so wenig, dass du vorn liegst, wenn ihr beide verliert.
    .item-coach = Drücke { KEY("advice") } oder wische nach rechts, und der Coach nennt einen Einsatz und deine Siegchance. In den letzten { $last } Runden probiert er jeden Einsatz und jeden Zug durch und rät dir vielleicht, eine Hand zu doppeln, bei der dir das nie einfiele.
page-tournament-rivals =
    .heading = Die Gegner
    .text = Sie spielen nach Tabelle und sehen nie eine verdeckte Karte. Jeder hat seine Art zu setzen. Wer { $far } zurückfällt, setzt sofort so, dass es zur Führung reicht.
page-tournament-friends =
    .heading = Freunde
    .text = Bis zu vier Freunde können an diesem Computer Platz nehmen. Wer dran ist, wird gezeigt und gesagt, also kann einer mit den Ohren spielen und eine andere mit den Augen. Ins Protokoll kommen nur die Runden des ersten Spielers. Wer weit weg wohnt, kann deinen Code nehmen und bekommt dieselben Karten und Gegner.
page-daily = Die Tagespartie
    .what = Jeder Tag bringt { $hands } knifflige Hände, für alle dieselben. In jeder triffst du eine Entscheidung. Dann spielt sich die Hand von selbst zu Ende, und du erfährst den Grund für den besten Zug. Drücke { KEY("deal") } oder wische nach oben für die nächste.
    .table = Der Tag hat seinen eigenen Tisch, also lies ihn zuerst, oder drücke { KEY("count") }, um ihn zu hören. Der Montag ist harmlos. Bis Sonntag werden die Regeln seltsam, aus einem einzigen Deck fehlen Karten, und die übliche Tabelle liegt etwa jedes zweite Mal daneben. Was nicht dasteht, ist wie üblich: Der Dealer sieht nach und hält bei Soft 17, und du darfst nach dem Teilen doppeln.
    .score = Punkte gibt es für deine Entscheidungen, nie für die Karten. Der beste Zug bekommt { $points } Punkte und bringt bei { $bet } Einsatz immer mindestens { $margin } mehr als jeder andere. Knapp daneben gibt bis zu 4 Punkte, ein teurer Fehler keinen. Beim ersten Versuch gibt es weder Tipps noch Tabelle noch Palette.
page-deal-streak =
    .heading = Der Kalender
    .text = Dein erster Versuch des Tages kommt in den Kalender, und deine Serie ist die Zahl der Tage in Folge, die du zu Ende gespielt hast. Ein unterbrochener Versuch wartet auf dich, auch über Mitternacht hinaus, und deine Serie ebenso. Du kannst auch jeden früheren Tag spielen, er gilt dann als nachgeholt. „Ergebnis kopieren“ verrät keine Karte.
page-deal =
    .heading = Partie per Code
    .what = Jedes Wort ist ein Code für { $rounds } Runden zu je { $bet }. Der Coach spielt dieselben Karten und sieht nicht mehr als du. Spielt er anders, erfährst du es. Schick jemandem den Code und danach dein Ergebnis.
    .shoes = Jede Runde hat ihren eigenen Schlitten, und der Dealer zieht von dessen Ende. Nichts, was du tust, ändert also die Karten des Dealers oder eine spätere Runde.
    .skill = Am Ende wird der Unterschied zwischen euch in zwei Teile zerlegt. Können ist, was deine Entscheidungen im Schnitt gekostet haben. Der Rest ist Glück. Spielst du perfekt, gibt es Gleichstand.
