export default {
  'Petri: the arena': 'Petri: la arena',
  'Arena menu': 'Menú de la arena',
  'End the match and watch it': 'Terminar la partida y verla',
  'Save replay': 'Guardar repetición',
  'Open a replay…': 'Abrir una repetición…',
  'Best scores': 'Mejores puntuaciones',
  'The recording is full, so the replay holds the first {minutes} {minutes|minute|minutes} of this match.':
    'La grabación está llena, así que la repetición solo llega hasta el minuto {minutes} de esta partida.',
  '{file}: {cause}': '{file}: {cause}',
  'The browser could not read this file.': 'El navegador no pudo leer este archivo.',
  'Arena settings': 'Ajustes de la arena',
  Eject: 'Expulsar',
  Split: 'Dividir',
  'Arena. The arrow keys steer, Space splits, W ejects mass and P pauses.':
    'Arena. Las flechas dirigen, Espacio divide, W expulsa masa y P pausa.',
  'Map of the arena': 'Mapa de la arena',
  Score: 'Puntos',
  'Rank {rank} of {players}': 'N.º {rank} de {players}',
  Leaderboard: 'Clasificación',
  'Eat, grow, split': 'Come, crece, divídete',
  'Swallow anything smaller than you and flee from anything larger. Spiky viruses split big cells.':
    'Trágate todo lo que sea más pequeño que tú y huye de lo más grande. Los virus con púas dividen las células grandes.',
  'Your name': 'Tu nombre',
  Bots: 'Bots',
  'Living food': 'Comida viva',
  'Graze on gliders and oscillators that follow the rules of Life.':
    'Aliméntate de planeadores y osciladores que siguen las reglas de la Vida.',
  Play: 'Jugar',
  Spectate: 'Observar',
  'Steer with the mouse or the arrow keys. Space splits, and W ejects mass.':
    'Muévete con el ratón o las flechas. Espacio te divide y W expulsa masa.',
  'Hold a finger where you want to go. The buttons split and eject mass.':
    'Mantén un dedo hacia donde quieras ir. Los botones te dividen y expulsan masa.',
  'Your best against these bots: {score}': 'Tu récord contra estos bots: {score}',
  'Follow the player above': 'Seguir al jugador de arriba',
  'Follow the player below': 'Seguir al jugador de abajo',
  Spectating: 'Observando',
  'Join the match': 'Unirse',
  'Leave the match': 'Salir de la partida',
  Replay: 'Repetición',
  'Speed: {speed}×': 'Velocidad: {speed}×',
  'Close the replay': 'Cerrar la repetición',
  'This replay did not end as it was recorded, so what you saw may differ from the match.':
    'Esta repetición no terminó como se grabó, así que lo que viste puede diferir de la partida.',
  Paused: 'En pausa',
  'Time alive': 'Tiempo con vida',
  'Best rank': 'Mejor puesto',
  'Pellets eaten': 'Bolitas comidas',
  'Cells eaten': 'Células comidas',
  'Eaten by {name}': 'Te comió {name}',
  'Highest score': 'Puntuación máxima',
  'Your best yet': 'Tu nuevo récord',
  'Your best: {score}': 'Tu récord: {score}',
  'Play again': 'Jugar otra vez',
  'No scores yet. Play a match, and your best will be kept in this browser.':
    'Aún no hay puntuaciones. Juega una partida y las mejores se guardarán en este navegador.',
  Steer: 'Moverse',
  'Split, to catch a smaller cell': 'Dividirse, para atrapar una célula menor',
  'Eject mass; hold to keep ejecting': 'Expulsar masa; mantén para seguir expulsando',
  'Pause or resume': 'Pausar o seguir',
  'Follow another player while watching': 'Seguir a otro jugador al observar',
  Easy: 'Fáciles',
  Normal: 'Normales',
  Hard: 'Difíciles',
  'This file is too large to be an arena replay: the limit is {limit} MiB.':
    'Este archivo es demasiado grande para ser una repetición de la arena: el límite es {limit} MiB.',
  'This replay is damaged: its “{field}” is missing or wrong.':
    'Esta repetición está dañada: su campo «{field}» falta o es incorrecto.',
  'This replay is damaged: the messages of tick {tick} cannot be read.':
    'Esta repetición está dañada: no se pueden leer los mensajes del paso {tick}.',
  'This replay is damaged: it is cut short or is no longer valid JSON.':
    'Esta repetición está dañada: está incompleta o ya no es JSON válido.',
  'This file is not an arena replay. Choose one that was made with “Save replay”.':
    'Este archivo no es una repetición de la arena. Elige uno creado con «Guardar repetición».',
  'This replay was saved by a newer Petri. Reload the page to update.':
    'Esta repetición se guardó con un Petri más reciente. Recarga la página para actualizar.',
  'This replay is damaged: its contents do not match its checksum.':
    'Esta repetición está dañada: su contenido no coincide con su suma de comprobación.',
  'End this match?': '¿Terminar esta partida?',
  'End it and watch': 'Terminar y ver',
  'Opening the replay ends your match. Your score is kept, but its recording is lost unless you save it.':
    'Al abrir la repetición termina tu partida. Tu puntuación se conserva, pero la grabación se pierde si no la guardas.',
  'Save this match': 'Guardar esta partida',
  'Leave the match and watch it': 'Salir de la partida y verla',
  'Room: {people} {people|person|people}': 'Sala: {people} {people|persona|personas}',
  'Invitation link': 'Enlace de invitación',
  'Whoever has this link can join.': 'Quien tenga este enlace puede unirse.',
  'Copy link': 'Copiar enlace',
  'Public room': 'Sala pública',
  'Private room': 'Sala privada',
  'An online match cannot be paused. Your cells wait where they are, and can be eaten.':
    'Una partida en línea no se puede pausar. Tus células esperan donde están y se las pueden comer.',
  'The server keeps only the last {minutes} {minutes|minute|minutes} of this match.':
    'El servidor solo guarda el final de esta partida: {minutes} {minutes|minuto|minutos}.',
  'The server cannot be reached. Check your connection, or play against bots.':
    'No se puede contactar con el servidor. Comprueba tu conexión o juega contra bots.',
  'The connection was lost for too long. Join again to start afresh.':
    'La conexión se perdió durante demasiado tiempo. Únete otra vez para empezar de nuevo.',
  'The connection has dropped. Reconnecting…': 'Se ha cortado la conexión. Reconectando…',
  'Play against bots instead': 'Mejor jugar contra bots',
  'This invitation cannot be used': 'No se puede usar esta invitación',
  'This site has no server for online play.': 'Este sitio no tiene servidor para jugar en línea.',
  'You are invited': 'Te han invitado',
  Person: 'Persona',
  'Play online': 'Jugar en línea',
  Invite: 'Invitar',
  Reconnecting: 'Reconectando',
  Eaten: 'Comido',
  Watching: 'Mirando',
  People: 'Personas',
  'The match goes on': 'La partida sigue',
  'You were eaten': 'Te han comido',
  'Connecting…': 'Conectando…',
  'Bots: {difficulty}. The food is alive.': 'Bots: {difficulty}. La comida está viva.',
  'Bots: {difficulty}.': 'Bots: {difficulty}.',
  'The server could not understand this page. Reload it and try again.':
    'El servidor no ha entendido esta página. Recárgala e inténtalo de nuevo.',
  'This page and the server are of different versions. Reload the page to update.':
    'Esta página y el servidor son de versiones distintas. Recarga la página para actualizarla.',
  'The server does not take players from this site.': 'El servidor no admite jugadores de este sitio.',
  'This invitation is cut short or mistyped. Ask for the link again.':
    'Esta invitación está incompleta o mal escrita. Pide el enlace otra vez.',
  'This room is full: it holds {limit} people. Try again later.':
    'Esta sala está llena: caben {limit} personas. Inténtalo más tarde.',
  'The server has no space for another room. Try again later.':
    'El servidor no tiene sitio para otra sala. Inténtalo más tarde.',
  'Too many players are connected from your network. Try again when one has left.':
    'Hay demasiados jugadores conectados desde tu red. Inténtalo cuando salga alguno.',
  'Your network has made too many requests. Try again in a minute.':
    'Tu red ha hecho demasiadas solicitudes. Inténtalo dentro de un minuto.',
  'The server closed the connection, because it sent too many messages.':
    'El servidor cerró la conexión porque enviaba demasiados mensajes.',
  'The server closed the connection, because it sent a message that is not valid.':
    'El servidor cerró la conexión porque envió un mensaje no válido.',
  'The server has closed this room. Join again in a moment.':
    'El servidor ha cerrado esta sala. Vuelve a unirte en un momento.',
  'The room has been lost. Join again to start afresh.':
    'Se ha perdido la sala. Únete otra vez para empezar de nuevo.',
  'Opening the replay takes you out of the room. Its recording is lost unless you save it.':
    'Al abrir la repetición sales de la sala. Su grabación se pierde si no la guardas.',
  'The server cannot look for your room just now. Try again in a moment.':
    'El servidor no puede buscar tu sala ahora mismo. Inténtalo de nuevo en un momento.',
  'The server stopped before the replay had arrived.':
    'El servidor se detuvo antes de que llegara la repetición.',
  'Watch the replay': 'Ver la repetición',
  'Fetching the replay…': 'Descargando la repetición…',
  'The recording of your last match is lost unless you save it.':
    'La grabación de tu última partida se pierde si no la guardas.',
  'Back to your match': 'De vuelta a tu partida',
  'Your match has ended': 'Tu partida ha terminado',
  'Join again': 'Volver a unirse',
  'To the lobby': 'Al inicio',
  'You are offline. Online play resumes when you are connected.':
    'No tienes conexión. Podrás jugar en línea cuando vuelva.',
  'The server cannot be reached. Online play resumes when it answers.':
    'No se puede contactar con el servidor. Podrás jugar en línea cuando responda.',
  'The server stopped answering. It went down, or your network could no longer reach it.':
    'El servidor dejó de responder. Se cayó, o tu red dejó de llegar a él.',
};
