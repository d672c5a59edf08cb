stub = <i>An old message that no longer applies.</i>
