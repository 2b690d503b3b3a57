people-says = { $name }: { $text }
people-dealer =
    { $venue ->
       *[saloon] Clem
        [gold] Dusty
        [sabot] Colette
        [riverboat] Charlie
        [flag] Sir Basil
        [deck] Simone
    }

people-slim = Slim, un vaquero que siempre apuesta lo mismo, y poco. La tecla { KEY("othersCards") } lee las cartas de los demás.
    .blackjack = Vaya, vaya. Mira nada más.
    .bust = Me fui con caballo y todo al barranco.
    .win = Hoy come el caballo.
    .cheer = Tú pagas los tragos, colega.
    .slump = No hay sequía eterna. Casi nunca.
people-dot = Dot, que sube un poco la apuesta cuando pierde y la baja cuando gana. La tecla { KEY("othersCards") } lee las cartas de los demás.
    .blackjack = ¡Uy! Cuando se lo cuente a Mabel…
    .bust = Ay, miércoles.
    .win = Para los regalos de los nietos.
    .cheer = ¡Así se hace, tesoro!
    .slump = Toma un caramelito de menta, tesoro.
people-doc = Doc, que apuesta fuerte y siempre igual. La tecla { KEY("othersCards") } lee las cartas de los demás.
    .blackjack = Una mano de cada veintiuna. Ya era hora.
    .bust = El paciente no sobrevivió.
    .win = Una recuperación de manual.
    .cheer = Un caso notable.
    .slump = Tres seguidas es un cuadro normal.
people-ruby = Ruby, que vuelve a apostar todo lo que gana. La tecla { KEY("othersCards") } lee las cartas de los demás.
    .blackjack = Hola, preciosidad.
    .bust = Como viene se va, cariño.
    .win = Y todo se queda en la mesa.
    .cheer = Ya decía yo que me caías bien.
    .slump = Alza esa cara, que te favorece.
people-lou = Lou, que dobla la apuesta cada vez que pierde, hasta que se acobarda. La tecla { KEY("othersCards") } lee las cartas de los demás.
    .blackjack = ¡El sistema funciona! Hoy.
    .bust = Muy bien. Ahora el doble.
    .win = Nunca lo dudé. Casi.
    .cheer = Oye, préstame un poco.
    .slump = Ya eres de mi club, colega.
people-mei = Mei, que apuesta con calma y no pierde detalle. La tecla { KEY("othersCards") } lee las cartas de los demás.
    .blackjack = Gracias.
    .bust = Buena jugada. Mala carta.
    .win = Como esperaba.
    .cheer = Bien hecho.
    .slump = Las cartas no se acuerdan de ti.
people-otis = Otis, que sube un pelín la apuesta si pierde y la baja si gana. La tecla { KEY("othersCards") } lee las cartas de los demás.
    .blackjack = Eso sí es música.
    .bust = Me sobró una nota.
    .win = Justo a compás.
    .cheer = Saluda al público, artista.
    .slump = Con eso te escribo un blues.
people-vera = Vera, una heredera que apuesta mucho, y más cuando gana. La tecla { KEY("othersCards") } lee las cartas de los demás.
    .blackjack = Faltaría más.
    .bust = Qué fastidio, por favor.
    .win = Póngalo con el resto.
    .cheer = ¡Nuevos ricos! Qué emoción.
    .slump = Yo así perdí un yate.

people-saloon = Clem, el crupier, que también atiende la barra.
    .welcome = Cara nueva, ¿eh? Acerca un taburete.
    .natural = La pareja más bonita del condado.
    .sorry = No disparen al crupier.
    .over = Rayos. Me pasé.
    .nearly = Ya tienes un pie fuera del pueblo.
people-gold = Dusty, el crupier, que nunca encontró oro.
    .welcome = Ojo con la cabeza. Y lee el tapete.
    .natural = ¡Diste con la veta! A seis a cinco, eso sí.
    .sorry = Derrumbe. Lo siento, colega.
    .over = Otra vez cavé de más.
    .nearly = Desde aquí veo algo que brilla.
people-sabot = Colette, la crupier, que nunca tiene prisa.
    .welcome = Buenas noches. Tu asiento te espera.
    .natural = Magnífico.
    .sorry = Estoy desolada.
    .over = Oh, pobre casa.
    .nearly = Un poco más, y habrá champán.
people-riverboat = El capitán Charlie, que reparte mientras el barco va solo.
    .welcome = ¡Todos a bordo!
    .natural = ¡Que suene la sirena!
    .sorry = Aguas bravas. Mis disculpas.
    .over = ¡Encallamos!
    .nearly = Tierra a la vista, grumete.
people-flag = Sir Basil, el crupier, que jamás ganó una batalla.
    .welcome = Adelante. No opondremos resistencia.
    .natural = ¡Me rindo! ¡Me rindo!
    .sorry = ¿Una victoria? Qué bochorno.
    .over = Otra derrota. Espléndido.
    .nearly = El castillo ya es casi tuyo.
people-deck = Simone, la crupier, que se sabe todos los trucos.
    .welcome = Así que llegaste al último piso.
    .natural = Así es como se hace.
    .sorry = No es nada personal.
    .over = La casa puede permitírselo.
    .nearly = El jefe ya te está mirando.
