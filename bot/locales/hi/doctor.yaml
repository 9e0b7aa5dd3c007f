doctor.faults:
  one: "{{.Count}} गड़बड़ी सुधारनी है"
  other: "{{.Count}} गड़बड़ियाँ सुधारनी हैं"
