"""Everything that is stored. It knows no rules and no Telegram."""
