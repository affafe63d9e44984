Words of a guest’s own page: मेहमान के अपने पेज के शब्द
A guest’s own page: मेहमान का अपना पेज
