title: The Long Table
language: en
