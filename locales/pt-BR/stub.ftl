stub = <i>Mensagem antiga, que já não vale.</i>
