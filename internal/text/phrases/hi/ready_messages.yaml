Ready messages: तैयार संदेश
